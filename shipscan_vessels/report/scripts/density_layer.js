// Traffic density: detections per km² per clear observation. It covers all dates, and the filters do not apply to it.
"use strict";
const DENSITY_COLOURS = ["#3b528bb0", "#21918cd0", "#5ec962d0", "#fde725e0"];
const ZERO_DENSITY_COLOUR = "#2a1045a0";
const DENSITY_CLASS_RATIO = 3;
const MIN_DENSITY_CELL_PX = 3;
let densityLayer;

/** Returns the decoded layer, which is parsed on first use. */
function getDensityLayer() {
  densityLayer ??= decodeDensityLayer(JSON.parse(getElement("density").textContent));
  return densityLayer;
}

/** `thresholds` separate the colour classes. The top class starts near the 90th percentile of the non-zero cells. */
function decodeDensityLayer({ cellSizeM, sceneCount, corners, densities }) {
  const nonZero = densities.filter(Boolean).sort((a, b) => a - b);
  const topThreshold = nonZero[Math.floor(0.9 * nonZero.length)] ?? 1;
  const thresholds = [2, 1, 0].map((power) => Number((topThreshold / DENSITY_CLASS_RATIO ** power).toPrecision(1)));
  const cells = densities.map((density, index) => {
    const centreLon = corners[index][0][0] + computeWrapOffset(corners[index][0][0], data.centralLongitude);
    const points = corners[index].map(([lon, lat]) => lonLatToWorld(lon + computeWrapOffset(lon, centreLon), lat));
    const colour = density ? DENSITY_COLOURS[thresholds.filter((threshold) => density >= threshold).length] : ZERO_DENSITY_COLOUR;
    return { density, points, colour, bounds: computeBounds(points) };
  });
  return { cellSizeM, sceneCount, thresholds, cells: cells.sort((a, b) => a.density - b.density) };
}

/** Draws the densest cells last. A cell that was never observed is not drawn. */
function drawDensity(viewport) {
  for (const { points, colour, bounds } of getDensityLayer().cells) {
    if (!viewport.intersects(bounds)) continue;
    viewport.context.fillStyle = colour;
    if (viewport.measureSide(bounds) < MIN_DENSITY_CELL_PX) {
      viewport.context.fillRect(...viewport.worldToScreen(points[0]), MIN_DENSITY_CELL_PX, MIN_DENSITY_CELL_PX);
    } else {
      viewport.tracePolygon(points.map((point) => viewport.worldToScreen(point)));
      viewport.context.fill();
    }
  }
}

/** Shows the Density button if the layer `isAvailable`, and its legend if it `isShown`. */
function renderDensityControls(isAvailable, isShown) {
  Object.assign(getElement("toggle-density"), { hidden: !isAvailable, ariaPressed: isShown });
  getElement("density-legend").hidden = !isShown;
  if (!isShown) return;
  const { cellSizeM, sceneCount, thresholds } = getDensityLayer();
  const createEntry = (colour, label) => createElement("span", "", Object.assign(createElement("i", ""), { style: `background: ${colour}` }), label);
  const labels = [`under ${thresholds[0]}`, ...thresholds.map((threshold) => `from ${threshold}`)];
  getElement("density-legend").replaceChildren(
    createEntry(ZERO_DENSITY_COLOUR, "0"),
    ...DENSITY_COLOURS.map((colour, index) => createEntry(colour, labels[index])),
    `Vessels per km² per clear observation, in ${formatNumber(cellSizeM)} m cells, over ${formatCount(sceneCount, "scene")}. Filters do not apply.`,
  );
}
