// A Leaflet map with two canvas overlays. Leaflet pans, zooms and measures; one Leaflet layer per vessel would be too slow.
"use strict";
const OVERSCAN = 0.2; // The fraction of the map's size that is drawn beyond each edge, for panning.
const HIT_RADIUS_PX = 16;
// In pixels. Keeps fitted markers clear of the zoom buttons, the tool buttons, the scale bar and the credit line.
const CONTROL_PADDING = { paddingTopLeft: [66, 60], paddingBottomRight: [24, 46] };
const REDRAW_DELAY_MS = 40;
const mapViews = new Set();
let scenesWithLayers = new Set();

/** Returns a CRS in the scene's source pixels. Distances are in metres if the pixel size is known. */
function createPixelCrs(scene) {
  return { ...L.CRS.Simple, distance: (a, b) => L.CRS.Simple.distance(a, b) * scene.pixel_m };
}

function releaseUnusedLayers() {
  const usedScenes = new Set([...mapViews].flatMap((view) => view.imagedScenes));
  for (const scene of scenesWithLayers) if (!usedScenes.has(scene)) scene.layers = null;
  scenesWithLayers = usedScenes;
}

class MapView {
  /**
   * `pixelScene` is the scene to show in source pixels, or null for the Mercator map.
   * `drawBackground(viewport)` returns the scenes that it drew with imagery, which `drawForeground(viewport, scenes)` receives.
   */
  constructor(element, pixelScene, { drawBackground, drawForeground }) {
    Object.assign(this, { pixelScene, drawBackground, drawForeground, imagedScenes: [] });
    this.crs = pixelScene ? createPixelCrs(pixelScene) : MERCATOR;
    const zoomRange = pixelScene ? { minZoom: -8, maxZoom: 6 } : { minZoom: Math.log2(element.clientWidth / 256) - 0.2, maxZoom: 22 };
    this.map = L.map(element, { crs: this.crs, ...zoomRange, zoomSnap: 0, wheelPxPerZoomLevel: 40, attributionControl: false, trackResize: false });
    this.map.setView([0, 0], zoomRange.minZoom); // Leaflet adds no layer to a map without a view.
    if (!pixelScene || pixelScene.pixel_m) L.control.scale({ imperial: false, maxWidth: 130 }).addTo(this.map);
    // An SVG overlay stretches any element over its bounds, and follows the zoom animation.
    const addOverlay = (className) => L.svgOverlay(createElement("canvas", className), [[0, 0], [0, 0]]).addTo(this.map);
    this.background = addOverlay("background");
    this.foreground = addOverlay("foreground");
    this.map.on("moveend", () => this.redraw());
    this.resizeObserver = new ResizeObserver(() => this.map.invalidateSize({ animate: false }));
    this.resizeObserver.observe(element);
    mapViews.add(this);
  }

  remove() {
    mapViews.delete(this);
    this.resizeObserver.disconnect();
    this.map.remove();
  }

  toLatLng(point) {
    return this.crs.pointToLatLng(L.point(point), 0);
  }

  toLatLngBounds(bounds) {
    return L.latLngBounds(getDiagonalCorners(bounds).map((point) => this.toLatLng(point)));
  }

  fitBounds(bounds, padding = CONTROL_PADDING) {
    this.map.fitBounds(this.toLatLngBounds(bounds), { ...padding, animate: false });
  }

  /** Returns the zoom level that fitBounds would choose. */
  computeFitZoom(bounds) {
    const padding = L.point(CONTROL_PADDING.paddingTopLeft).add(CONTROL_PADDING.paddingBottomRight);
    return this.map.getBoundsZoom(this.toLatLngBounds(bounds), false, padding);
  }

  /** Centres on `row`, with `sourceSide` source pixels along the map's shorter side. */
  zoomToRow(row, sourceSide) {
    const radius = (sourceSide / 2) * computePixelSize(row);
    const [x, y] = row.point;
    this.fitBounds([x - radius, y - radius, x + radius, y + radius], {});
  }

  /** Moves `overlay` over the visible area, clears it, and returns a Viewport for it. */
  createViewport(overlay) {
    const size = this.map.getSize();
    const margin = size.multiplyBy(OVERSCAN).round();
    const corner = this.map.getPixelBounds().min.subtract(margin).round();
    const extent = size.add(margin.multiplyBy(2));
    overlay.setBounds(L.latLngBounds(this.map.unproject(corner), this.map.unproject(corner.add(extent))));
    return new Viewport(overlay.getElement(), { scale: 2 ** this.map.getZoom(), left: corner.x, top: corner.y, width: extent.x, height: extent.y });
  }

  get isVisible() {
    return this.map.getSize().x > 0;
  }

  redrawForeground() {
    if (this.isVisible) this.drawForeground(this.createViewport(this.foreground), this.imagedScenes);
  }

  redraw() {
    if (!this.isVisible) return;
    const viewport = this.createViewport(this.background);
    if (!this.pixelScene) drawCoast(viewport);
    this.imagedScenes = this.drawBackground(viewport);
    releaseUnusedLayers();
    this.redrawForeground();
  }

  intersects(bounds) {
    return this.map.getBounds().intersects(this.toLatLngBounds(bounds));
  }

  /** Returns the one of `targets` whose `point` is nearest to a Leaflet event, or null beyond HIT_RADIUS_PX. */
  findTarget({ latlng }, targets) {
    const { x, y } = this.crs.latLngToPoint(latlng, 0);
    let nearest = null;
    let minSquaredDistance = (HIT_RADIUS_PX / 2 ** this.map.getZoom()) ** 2;
    for (const target of targets) {
      const squaredDistance = (target.point[0] - x) ** 2 + (target.point[1] - y) ** 2;
      if (squaredDistance < minSquaredDistance) {
        nearest = target;
        minSquaredDistance = squaredDistance;
      }
    }
    return nearest;
  }
}

// Images finish decoding one at a time, so the redraws that they trigger are coalesced.
let redrawTimer = null;
addEventListener("imageload", () => {
  redrawTimer ??= setTimeout(() => {
    redrawTimer = null;
    for (const view of mapViews) view.redraw();
  }, REDRAW_DELAY_MS);
});
