// Draws vessels: as dots or symbols when zoomed out, and as crops and outlines when zoomed in.
"use strict";
const MAX_SYMBOLS = 2500; // Above this count, vessels are drawn as dots.
const MAX_OUTLINES = 400;
const MAX_DRAWN_CROPS = 60;
const MIN_OUTLINE_PX = 26;
const DOT_PX = 3;
const SYMBOL_RADIUS_PX = 11;
const DEFAULT_THUMBNAIL_SOURCE_PX = 64; // For a row without a box.
const DARK_COLOUR = "#10202c";
// In screen pixels, pointing up.
const SYMBOLS = {
  heading: [[0, -10], [5.5, 6], [0, 3], [-5.5, 6]],
  axis: [[0, -7.5], [3.6, -3], [3.6, 3], [0, 7.5], [-3.6, 3], [-3.6, -3]],
  fixed: [[-3.5, -3.5], [3.5, -3.5], [3.5, 3.5], [-3.5, 3.5]],
  left: [[0, -7], [7, 0], [0, 7], [-7, 0]],
  undetected: [[0, -2.2], [4, -6.2], [6.2, -4], [2.2, 0], [6.2, 4], [4, 6.2], [0, 2.2], [-4, 6.2], [-6.2, 4], [-2.2, 0], [-6.2, -4], [-4, -6.2]],
};

/** Rotates `polygon` clockwise by `degrees`, and moves its origin to the given point. */
function transformPolygon(polygon, degrees, [originX, originY]) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return polygon.map(([x, y]) => [originX + x * cos - y * sin, originY + x * sin + y * cos]);
}

/** Strokes the current path over a dark halo, so that it is visible on both dark water and light land. */
function strokeWithHalo(context, colour, lineWidth) {
  Object.assign(context, { strokeStyle: `${DARK_COLOUR}99`, lineWidth: lineWidth + 1.5 });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth });
  context.stroke();
}

/** Only a row with a heading gets an arrow. Mercator is conformal, so north is up everywhere. */
function drawSymbol(viewport, row, screenPoint) {
  const { context } = viewport;
  if (SYMBOLS[row.category]) viewport.tracePolygon(transformPolygon(SYMBOLS[row.category], 0, screenPoint));
  else if (row.heading_deg !== null) viewport.tracePolygon(transformPolygon(SYMBOLS.heading, row.heading_deg, screenPoint));
  else if (row.axis_deg !== null) viewport.tracePolygon(transformPolygon(SYMBOLS.axis, row.axis_deg, screenPoint));
  else viewport.traceCircle(screenPoint, 4.5);
  const { colour } = CATEGORIES[row.category];
  const isHollow = row.vesselChange === "still_there" || row.category === "left";
  if (isHollow) Object.assign(context, { fillStyle: DARK_COLOUR, strokeStyle: colour, lineWidth: 1.5 });
  else Object.assign(context, { fillStyle: colour, strokeStyle: DARK_COLOUR, lineWidth: 1 });
  context.fill();
  context.stroke();
}

const measureScreenLength = (viewport, row) => row.lengthPx * computePixelSize(row) * viewport.scale;

function drawOutline(viewport, row) {
  const [a, b, c, d] = computeJacobian(row.source, row.pixel);
  const [x0, y0] = row.pixel;
  const cornerToWorld = ([x, y]) => [row.point[0] + a * (x - x0) + c * (y - y0), row.point[1] + b * (x - x0) + d * (y - y0)];
  const { colour } = CATEGORIES[row.category];
  viewport.tracePolygon(row.corners.map((corner) => viewport.worldToScreen(cornerToWorld(corner))));
  strokeWithHalo(viewport.context, colour, 1.25);
  if (row.heading_deg === null) return;
  const arrowOffset = measureScreenLength(viewport, row) / 2 + 14;
  const arrow = SYMBOLS.heading.map(([x, y]) => [x, y - arrowOffset]);
  viewport.tracePolygon(transformPolygon(arrow, row.heading_deg, viewport.worldToScreen(row.point)));
  viewport.context.fillStyle = colour;
  viewport.context.fill();
}

function drawCrop(viewport, row) {
  const crop = getCrop(row);
  if (!crop || crop.image.checkPending() || !crop.image.isValid) return;
  viewport.setTransform(computeJacobian(row.source, row.pixel), row.point);
  viewport.context.drawImage(crop.image.element, -crop.width / 2, -crop.height / 2, crop.width, crop.height);
  viewport.resetTransform();
}

function filterVisibleRows(viewport, rows) {
  const marginPx = 60; // Includes a long ship whose centre is just outside the viewport.
  const [left, top] = [viewport.left, viewport.top].map((edge) => (edge - marginPx) / viewport.scale);
  const [right, bottom] = [viewport.left + viewport.width, viewport.top + viewport.height].map((edge) => (edge + marginPx) / viewport.scale);
  return rows.filter(({ point }) => point[0] > left && point[0] < right && point[1] > top && point[1] < bottom);
}

/**
 * Draws water under each detection. Call it before drawScenes, so that it shows only where no scene does.
 * The mask cell of a boat amid no-data cells is observed, but would be smaller on screen than the boat's symbol.
 */
function drawObservedCells(viewport, rows) {
  if (rows.length > MAX_SYMBOLS) return;
  viewport.context.fillStyle = WATER_COLOUR;
  for (const row of rows) {
    if (!row.isDetection || viewport.measureSide(row.source.bounds) < 20 * SYMBOL_RADIUS_PX) continue;
    viewport.traceCircle(viewport.worldToScreen(row.point), SYMBOL_RADIUS_PX);
    viewport.context.fill();
  }
}

/** Draws full-resolution crops over downsampled overviews, for the detections that are large enough on screen. */
function drawCrops(viewport, rows, imagedScenes) {
  const isDownsampled = (scene) => !(scene.attachment.overviewImage?.element.width > scene.width / 1.5);
  const downsampledScenes = new Set(imagedScenes.filter(isDownsampled));
  const candidates = rows.filter((row) => row.isDetection && downsampledScenes.has(row.source));
  if (candidates.length > MAX_DRAWN_CROPS) return;
  for (const row of candidates.reverse()) if (measureScreenLength(viewport, row) > 8) drawCrop(viewport, row);
}

/** Draws one dot for each occupied screen cell, in the colour of the first row in that cell. */
function drawDots(viewport, rows) {
  const columnCount = Math.ceil(viewport.width / DOT_PX);
  const occupied = new Uint8Array(columnCount * Math.ceil(viewport.height / DOT_PX));
  const cellsByCategory = Object.fromEntries(Object.keys(CATEGORIES).map((category) => [category, []]));
  for (const row of rows) {
    const x = row.point[0] * viewport.scale - viewport.left;
    const y = row.point[1] * viewport.scale - viewport.top;
    const cell = Math.floor(y / DOT_PX) * columnCount + Math.floor(x / DOT_PX);
    if (x < 0 || x >= viewport.width || occupied[cell] !== 0) continue;
    occupied[cell] = 1;
    cellsByCategory[row.category].push(cell);
  }
  for (const [category, cells] of Object.entries(cellsByCategory).reverse()) {
    viewport.context.fillStyle = CATEGORIES[category].colour;
    for (const cell of cells) viewport.context.fillRect(DOT_PX * (cell % columnCount), DOT_PX * Math.floor(cell / columnCount), DOT_PX, DOT_PX);
  }
}

/** Draws `rows` with the first on top, and a ring around `highlightedRow`. */
function drawVessels(viewport, rows, highlightedRow) {
  if (rows.length > MAX_SYMBOLS) drawDots(viewport, rows);
  else {
    for (const row of rows.toReversed()) {
      const isOutlined = rows.length <= MAX_OUTLINES && row.isDetection && measureScreenLength(viewport, row) > MIN_OUTLINE_PX;
      if (isOutlined) drawOutline(viewport, row);
      else drawSymbol(viewport, row, viewport.worldToScreen(row.point));
    }
  }
  if (!rows.includes(highlightedRow)) return;
  const radius = 16 + (highlightedRow.isDetection ? measureScreenLength(viewport, highlightedRow) * 0.6 : 0);
  viewport.traceCircle(viewport.worldToScreen(highlightedRow.point), radius);
  strokeWithHalo(viewport.context, "#fff", 2);
}

/** Returns a canvas of `side` x `side` pixels with the row's crop, north up. A row without a box may use the overview. */
function createThumbnail(row, side) {
  const canvas = createElement("canvas", "thumbnail");
  const crop = getCrop(row);
  const sourceSide = Math.min(row.isDetection ? Math.max(1.8 * row.lengthPx, 24) : DEFAULT_THUMBNAIL_SOURCE_PX, crop?.width ?? Infinity);
  const scale = side / (sourceSide * computePixelSize(row));
  const [left, top] = row.point.map((value) => value * scale - side / 2);
  const viewport = new Viewport(canvas, { scale, left, top, width: side, height: side });
  const overview = !crop && !row.isDetection && getOverview(row.source);
  if (crop) crop.image.settled.then(() => drawCrop(viewport, row));
  else if (overview) overview.settled.then(() => overview.isValid && drawWarpedImage(viewport, row.source, overview.element));
  else if (row.isDetection) drawOutline(viewport, row);
  return canvas;
}
