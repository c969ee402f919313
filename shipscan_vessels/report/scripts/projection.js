// Coordinate transforms. World coordinates are Leaflet's pixels at zoom 0, or the source pixels of a scene that is not
// georeferenced. Bounds are [left, top, right, bottom] in world coordinates.
"use strict";
// Web Mercator without the clamp at 85°, which would displace everything nearer the poles.
const MERCATOR = { ...L.CRS.EPSG3857, projection: { ...L.Projection.SphericalMercator, MAX_LATITUDE: 89.9999 } };

function lonLatToWorld(lon, lat) {
  const { x, y } = MERCATOR.latLngToPoint({ lng: lon, lat }, 0);
  return [x, y];
}

/** Returns the multiple of 360° that brings `lon` nearest to `targetLon`. */
const computeWrapOffset = (lon, targetLon) => 360 * Math.round((targetLon - lon) / 360);

/** Converts a scene's square `lattice`, [lon, lat, lon, lat, ...], to world points. */
function buildMesh(scene, lattice) {
  const points = [];
  for (let index = 0; index < lattice.length; index += 2) points.push(lonLatToWorld(lattice[index] + scene.wrapOffset, lattice[index + 1]));
  return points;
}

/** Converts a source pixel to world coordinates by bilinear interpolation in the scene's mesh. */
function pixelToWorld(scene, x, y) {
  const side = Math.sqrt(scene.mesh.length);
  const [meshX, meshY] = [(x / scene.width) * (side - 1), (y / scene.height) * (side - 1)];
  const [column, row] = [meshX, meshY].map((value) => Math.max(0, Math.min(side - 2, Math.floor(value))));
  const [a, b, c, d] = [0, 1, side, side + 1].map((offset) => scene.mesh[row * side + column + offset]);
  const [s, t] = [meshX - column, meshY - row];
  return [0, 1].map((axis) => (a[axis] * (1 - s) + b[axis] * s) * (1 - t) + (c[axis] * (1 - s) + d[axis] * s) * t);
}

/** Returns the Jacobian of pixelToWorld at a pixel, in the order of a canvas transform: [a, b, c, d]. */
function computeJacobian(scene, [x, y]) {
  const [origin, right, below] = [[x, y], [x + 1, y], [x, y + 1]].map((pixel) => pixelToWorld(scene, ...pixel));
  return [right[0] - origin[0], right[1] - origin[1], below[0] - origin[0], below[1] - origin[1]];
}

/** Returns the world size of one source pixel at a row's position. */
const computePixelSize = (row) => Math.hypot(...computeJacobian(row.source, row.pixel)) * Math.SQRT1_2;

function computeBounds(points) {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    bounds[0] = Math.min(bounds[0], x);
    bounds[1] = Math.min(bounds[1], y);
    bounds[2] = Math.max(bounds[2], x);
    bounds[3] = Math.max(bounds[3], y);
  }
  return bounds;
}

const getDiagonalCorners = (bounds) => [bounds.slice(0, 2), bounds.slice(2)];

/** A canvas that shows part of the world: `scale` is screen pixels per world unit; `left` and `top` are in screen pixels. */
class Viewport {
  constructor(canvas, { scale, left, top, width, height }) {
    Object.assign(this, { scale, left, top, width, height, pixelRatio: Math.min(devicePixelRatio, 2) });
    canvas.width = Math.round(width * this.pixelRatio);
    canvas.height = Math.round(height * this.pixelRatio);
    this.context = canvas.getContext("2d");
    this.resetTransform();
  }

  worldToScreen(point) {
    return [point[0] * this.scale - this.left, point[1] * this.scale - this.top];
  }

  /** Returns the longer side of `bounds`, in screen pixels. */
  measureSide(bounds) {
    return Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]) * this.scale;
  }

  intersects(bounds) {
    const { scale, left, top, width, height } = this;
    return bounds[2] * scale > left && bounds[0] * scale < left + width && bounds[3] * scale > top && bounds[1] * scale < top + height;
  }

  /** Makes the context draw in screen pixels. */
  resetTransform() {
    this.context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
  }

  /** Makes the context draw in local units: the 2 x 2 `matrix` maps them to world offsets from the world point `origin`. */
  setTransform(matrix, origin) {
    const offset = this.worldToScreen(origin).map((value) => value * this.pixelRatio);
    this.context.setTransform(...matrix.map((value) => value * this.scale * this.pixelRatio), ...offset);
  }

  tracePolygon(screenPoints) {
    this.context.beginPath();
    for (const point of screenPoints) this.context.lineTo(...point);
    this.context.closePath();
  }

  traceCircle(screenPoint, radius) {
    this.context.beginPath();
    this.context.arc(...screenPoint, radius, 0, 2 * Math.PI);
  }
}
