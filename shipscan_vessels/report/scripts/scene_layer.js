// Draws each scene's overview at its geographic position.
"use strict";
const FOOTPRINT_COLOUR = "#5f7f95";
const MAX_LAYER_PIXELS = 32e6; // For all visible scenes together: 128 MB.
const MAX_STACKED_OVERVIEWS = 4; // For one footprint. Older overviews would be almost entirely hidden.
const MIN_OVERVIEW_PX = 16;
const MIN_FOOTPRINT_PX = 5;
const CELL_OVERLAP_PX = 2; // In image pixels. Closes the gaps between mesh cells.

/** Draws an `image` of the whole scene one mesh cell at a time, because a swath is not a parallelogram on the map. */
function drawWarpedImage(viewport, scene, image) {
  const cellCount = viewport.measureSide(scene.bounds) > 200 ? Math.sqrt(scene.mesh.length) - 1 : 1;
  const [width, height] = [image.width / cellCount, image.height / cellCount];
  const size = [width + 2 * CELL_OVERLAP_PX, height + 2 * CELL_OVERLAP_PX];
  for (let row = 0; row < cellCount; row++) {
    for (let column = 0; column < cellCount; column++) {
      const cellToWorld = (x, y) => pixelToWorld(scene, ((column + x) * scene.width) / cellCount, ((row + y) * scene.height) / cellCount);
      if (!viewport.intersects(computeBounds([cellToWorld(0, 0), cellToWorld(1, 0), cellToWorld(0, 1), cellToWorld(1, 1)]))) continue;
      const [left, right, top, bottom] = [cellToWorld(0, 0.5), cellToWorld(1, 0.5), cellToWorld(0.5, 0), cellToWorld(0.5, 1)];
      const matrix = [(right[0] - left[0]) / width, (right[1] - left[1]) / width, (bottom[0] - top[0]) / height, (bottom[1] - top[1]) / height];
      viewport.setTransform(matrix, cellToWorld(0.5, 0.5));
      const sourceCorner = [column * width - CELL_OVERLAP_PX, row * height - CELL_OVERLAP_PX];
      viewport.context.drawImage(image, ...sourceCorner, ...size, -size[0] / 2, -size[1] / 2, ...size);
    }
  }
  viewport.resetTransform();
}

/** Returns the mesh's boundary points in order. */
function getFootprint(scene) {
  const side = Math.sqrt(scene.mesh.length);
  const points = [];
  let index = 0;
  for (const stride of [1, side, -1, -side]) {
    for (let count = 1; count < side; count++) {
      index += stride;
      points.push(scene.mesh[index]);
    }
  }
  return points;
}

function drawFootprint(viewport, scene) {
  if (viewport.measureSide(scene.bounds) < MIN_FOOTPRINT_PX) {
    const [x, y] = viewport.worldToScreen(scene.mesh[0]);
    viewport.context.fillRect(x - 2, y - 2, 4, 4);
    return;
  }
  viewport.tracePolygon(getFootprint(scene).map((point) => viewport.worldToScreen(point)));
  viewport.context.fill();
}

/** Increments and returns the number of scenes in `stackDepths` that have about the same bounds as this one. */
function incrementStackDepth(stackDepths, { bounds }) {
  const gridSize = 2 ** Math.round(Math.log2(bounds[2] - bounds[0])) / 32;
  const key = String(bounds.map((edge) => Math.round(edge / gridSize)));
  stackDepths.set(key, (stackDepths.get(key) ?? 0) + 1);
  return stackDepths.get(key);
}

/** Draws `orderedScenes` with the first on top, and all cloud below all ground. Returns the scenes drawn with imagery. */
function drawScenes(viewport, orderedScenes) {
  const imagedScenes = [];
  const stackDepths = new Map();
  let pixelCount = 0;
  viewport.context.fillStyle = FOOTPRINT_COLOUR;
  for (const scene of orderedScenes) {
    if (!viewport.intersects(scene.bounds)) continue;
    const side = viewport.measureSide(scene.bounds);
    const needsImagery = side >= MIN_OVERVIEW_PX && pixelCount < MAX_LAYER_PIXELS
      && incrementStackDepth(stackDepths, scene) <= MAX_STACKED_OVERVIEWS && getAttachment(scene);
    const layers = needsImagery && getLayers(scene, side * viewport.pixelRatio);
    if (layers) imagedScenes.push(scene);
    else drawFootprint(viewport, scene);
    // Scenes that are still decoding count too. Otherwise every scene of an archive would be decoded at once.
    if (needsImagery) pixelCount += layers?.pixelCount ?? Math.min(side * viewport.pixelRatio, 2048) ** 2;
  }
  imagedScenes.reverse();
  for (const scene of imagedScenes) if (scene.layers.cloud) drawWarpedImage(viewport, scene, scene.layers.cloud);
  for (const scene of imagedScenes) drawWarpedImage(viewport, scene, scene.layers.ground);
  return imagedScenes;
}
