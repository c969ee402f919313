// The base layer: land, and sea that stays hatched unless a scene covers it.
"use strict";
const SEA_COLOUR = "#cfdde7";
const HATCH_COLOUR = "#b4c6d4";
const SHORE_COLOUR = "#8496a3";
const MIN_PATCH_PX = 200;
const PATH_UNITS = 4096; // Path units per world unit. Path2D stores single-precision coordinates.

function createHatchTile() {
  const [canvas, context] = createCanvas(8, 8);
  context.fillStyle = SEA_COLOUR;
  context.fillRect(0, 0, 8, 8);
  context.fillStyle = HATCH_COLOUR;
  for (let x = 0; x < 8; x++) context.fillRect(x, 7 - x, 1, 1);
  return canvas;
}

const hatchTile = createHatchTile();
const coastPatches = data.coastPatches.map((patch) => {
  const [west, south, east, north] = patch.lonlatBounds;
  return { ...patch, bounds: [...lonLatToWorld(west, north), ...lonLatToWorld(east, south)] };
});

/** Decodes `rings` into an `area` path to fill, and a `shore` path without the cuts at the patch's edges and at 180°. */
function buildPaths(rings, { lonlatBounds: [west, south, east, north], unit, bounds }) {
  const area = new Path2D();
  const shore = new Path2D();
  const verticalCuts = [west, east, -180, 180].map((lon) => Math.round((lon - west) / unit));
  const horizontalCuts = [0, Math.round((north - south) / unit)];
  const toPathPoint = (x, y) => lonLatToWorld(west + x * unit, south + y * unit).map((value, axis) => (value - bounds[axis]) * PATH_UNITS);
  for (const ring of rings) {
    let [x, y] = ring;
    area.moveTo(...toPathPoint(x, y));
    shore.moveTo(...toPathPoint(x, y));
    for (let index = 2; index <= ring.length; index += 2) {
      const [dx, dy] = index < ring.length ? [ring[index], ring[index + 1]] : [ring[0] - x, ring[1] - y];
      const isCut = (!dx && verticalCuts.includes(x)) || (!dy && horizontalCuts.includes(y));
      x += dx;
      y += dy;
      const point = toPathPoint(x, y);
      area.lineTo(...point);
      if (isCut) shore.moveTo(...point);
      else shore.lineTo(...point);
    }
  }
  return { area, shore };
}

function getVisiblePatches(viewport) {
  return coastPatches.filter(({ bounds }) => viewport.intersects(bounds) && viewport.measureSide(bounds) > MIN_PATCH_PX);
}

/** Sets the transform and stroke style for `patch`, and returns its `land` and `lakes` paths. */
function preparePatch(viewport, patch) {
  viewport.setTransform([1 / PATH_UNITS, 0, 0, 1 / PATH_UNITS], patch.bounds);
  viewport.context.strokeStyle = SHORE_COLOUR;
  viewport.context.lineWidth = PATH_UNITS / viewport.scale / viewport.pixelRatio;
  patch.paths ??= { land: buildPaths(patch.land, patch), lakes: buildPaths(patch.lakes, patch) };
  return patch.paths;
}

function drawCoast(viewport) {
  const { context } = viewport;
  const seaPattern = context.createPattern(hatchTile, "repeat");
  const getScreenBounds = (patch) => getDiagonalCorners(patch.bounds).flatMap((point) => viewport.worldToScreen(point));
  const coversViewport = (patch) => {
    const [left, top, right, bottom] = getScreenBounds(patch);
    return left <= 0 && top <= 0 && right >= viewport.width && bottom >= viewport.height;
  };
  const patches = getVisiblePatches(viewport);
  context.fillStyle = seaPattern;
  context.fillRect(0, 0, viewport.width, viewport.height);
  for (const patch of patches.slice(Math.max(0, patches.findLastIndex(coversViewport)))) {
    // Clipping to whole pixels just inside the patch hides the seam at its edge.
    const [left, top, right, bottom] = getScreenBounds(patch).map((value, index) => (index < 2 ? Math.ceil(value) + 1 : Math.floor(value) - 1));
    context.save();
    viewport.tracePolygon([[left, top], [right, top], [right, bottom], [left, bottom]]);
    context.clip();
    context.fillStyle = seaPattern;
    context.fill();
    const { land, lakes } = preparePatch(viewport, patch);
    context.fillStyle = `rgb(${LAND_RGB})`;
    context.fill(land.area, "evenodd");
    context.fillStyle = SEA_COLOUR;
    context.fill(lakes.area, "evenodd");
    context.stroke(land.shore);
    context.restore();
  }
}

/** Draws the shoreline again above the scenes, in which cloud or radar speckle would hide it. */
function drawShoreline(viewport) {
  for (const patch of getVisiblePatches(viewport)) {
    if (patch.isDetailed) viewport.context.stroke(preparePatch(viewport, patch).land.shore);
  }
  viewport.resetTransform();
}
