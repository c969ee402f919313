// The entry point. The URL fragment holds the page's state, and each change to it updates the map, list and dialog.
"use strict";
const LOCATE_SIDE_PX = 500; // The source pixels that "Show on the map" shows around a vessel.
const WORLD_BOUNDS = [0, 40, 256, 216];
const aoiRings = data.aoiRings?.map((ring) => {
  const wrapOffset = computeWrapOffset((ring[0][0] + ring[ring.length >> 1][0]) / 2, data.centralLongitude);
  return ring.map(([lon, lat]) => lonLatToWorld(lon + wrapOffset, lat));
});
const hasWorldMap = scenes.some((scene) => scene.isGeoreferenced) || !completedScenes.length;
let mainView;
let selection;
let highlightedRow;
let lastTypedField;
let scenesOnMap = [];
let rowsOnMap = [];
let clickTargets = [];
let isDensityShown = false;
let renderedState = {};

function navigate(changes, options) {
  lastTypedField = null;
  writeUrlState(changes, options);
  renderPage();
}

/** Returns the bounds of the map's scenes, or of their intersection with the area of interest. */
function computeSceneExtent() {
  const scenePoints = scenesOnMap.flatMap((scene) => getDiagonalCorners(scene.bounds));
  const aoiPoints = mainView.pixelScene ? [] : aoiRings?.flat() ?? [];
  const extents = [scenePoints, aoiPoints].filter((points) => points.length).map(computeBounds);
  if (!extents.length) return WORLD_BOUNDS;
  const [left, top] = [0, 1].map((edge) => Math.max(...extents.map((bounds) => bounds[edge])));
  const [right, bottom] = [2, 3].map((edge) => Math.min(...extents.map((bounds) => bounds[edge])));
  return left < right && top < bottom ? [left, top, right, bottom] : extents[0];
}

function fitAllScenes() {
  mainView.fitBounds(computeSceneExtent());
}

/** Stores the view in history.state. It reveals a position, and a browser may sync the URL to its vendor's servers. */
function saveCamera() {
  const { map, pixelScene } = mainView;
  history.replaceState({ ...history.state, pixelSceneIndex: pixelScene?.index, centre: { ...map.getCenter() }, zoom: map.getZoom() }, "");
}

function handleMapClick(event) {
  const target = mainView.findTarget(event, clickTargets);
  if (target?.rows) mainView.fitBounds(computeBounds(target.rows.flatMap((row) => getDiagonalCorners(row.source.bounds))));
  else if (target) openRow(target);
}

function createMainView(pixelScene) {
  const camera = history.state;
  mainView?.remove();
  mainView = new MapView(getElement("map"), pixelScene, {
    drawBackground(viewport) {
      const mappedScenes = new Set(scenesOnMap);
      drawObservedCells(viewport, filterVisibleRows(viewport, detections).filter((row) => mappedScenes.has(row.source)));
      const imagedScenes = drawScenes(viewport, scenesOnMap);
      if (isDensityShown) drawDensity(viewport);
      if (!pixelScene) drawShoreline(viewport);
      return imagedScenes;
    },
    drawForeground(viewport, imagedScenes) {
      // Markers would cover the densest cells, so they are hidden unless a scene is small enough to be a cluster.
      const rows = isDensityShown ? rowsOnMap.filter((row) => row.isDetection && isClustered(viewport, row)) : rowsOnMap;
      const { singleRows, clusters } = clusterRows(viewport, filterVisibleRows(viewport, rows));
      drawCrops(viewport, singleRows, imagedScenes);
      const [detectedRows, otherRows] = [true, false].map((isDetection) => singleRows.filter((row) => Boolean(row.isDetection) === isDetection));
      drawVessels(viewport, detectedRows, highlightedRow);
      drawVessels(viewport, otherRows, highlightedRow);
      for (const cluster of clusters) drawCluster(viewport, cluster);
      clickTargets = clusters.concat(otherRows, detectedRows);
    },
  });
  const { map } = mainView;
  if (camera?.centre && camera.pixelSceneIndex === pixelScene?.index) map.setView(camera.centre, camera.zoom, { animate: false });
  else fitAllScenes();
  if (aoiRings && !pixelScene) {
    const rings = aoiRings.map((ring) => ring.map((point) => mainView.toLatLng(point)));
    L.polyline(rings, { className: "aoi", interactive: false }).addTo(map);
  }
  map.on("moveend", saveCamera);
  map.on("mousemove", (event) => getElement("map").classList.toggle("pointing", Boolean(mainView.findTarget(event, clickTargets))));
  map.on("click", handleMapClick);
}

/** Returns the scene to draw above the others, or alone if it is not georeferenced. Null keeps the default order. */
function chooseTopScene(requestedScene, selectedScenes) {
  if (selectedScenes.includes(requestedScene)) return requestedScene;
  return hasWorldMap ? null : selection.detections[0]?.source ?? selectedScenes[0];
}

function describeMap(topScene, pixelScene, hiddenSceneCount) {
  if (pixelScene) return `${pixelScene.scene} has no position, and is shown in its own pixels.`;
  return joinPhrases(
    hiddenSceneCount && `${formatCount(hiddenSceneCount, "scene")} with no position: see Scenes`,
    describeComparison(selection),
    topScene && selection.dates.size > 1 && `On top: ${formatTime(topScene)}`,
  );
}

function renderMap(requestedScene, hasBackgroundChanged, hasDateChanged) {
  const previousFitZoom = hasDateChanged && mainView.computeFitZoom(computeSceneExtent());
  const selectedScenes = selection.scenes.filter((scene) => scene.isCompleted);
  const topScene = chooseTopScene(requestedScene, selectedScenes);
  const pixelScene = topScene && !topScene.isGeoreferenced ? topScene : null;
  const otherScenes = pixelScene ? [] : selectedScenes.filter((scene) => scene.isGeoreferenced && scene !== topScene);
  scenesOnMap = topScene ? [topScene, ...otherScenes] : otherScenes;
  rowsOnMap = selection.detections.concat(selection.undetected).filter((row) => (pixelScene ? row.source === pixelScene : row.source.isGeoreferenced));
  if (renderedState.tab === "left" && !pixelScene) rowsOnMap = rowsOnMap.concat(selection.left);
  getElement("notice").textContent = describeMap(topScene, pixelScene, selectedScenes.length - scenesOnMap.length);
  getElement("to-world-map").hidden = !pixelScene || !hasWorldMap;
  getElement("credit").hidden = Boolean(pixelScene);
  const hasDensity = !pixelScene && document.readyState !== "loading" && getElement("density").textContent !== "null";
  isDensityShown = hasDensity && renderedState.layer === "density";
  renderDensityControls(hasDensity, isDensityShown);
  const needsNewView = mainView?.pixelScene !== pixelScene;
  if (needsNewView) createMainView(pixelScene);
  else mainView.map.invalidateSize({ animate: false }); // The notice and the density legend change the map's height.
  // Another date, or a report that was rewritten since the camera was saved, may cover a different area.
  const isViewEmpty = (needsNewView || hasBackgroundChanged) && !scenesOnMap.some((scene) => mainView.intersects(scene.bounds));
  // A new date is fitted to the map, unless the user has zoomed in to compare dates in one area.
  const isZoomedIn = () => mainView.map.getZoom() > Math.max(previousFitZoom, mainView.computeFitZoom(computeSceneExtent())) + 0.1;
  if (isViewEmpty || (hasDateChanged && !isZoomedIn())) fitAllScenes();
  if (needsNewView) return;
  if (hasBackgroundChanged) mainView.redraw();
  else mainView.redrawForeground();
}

/** Returns the selected row with this key and the list that contains it, or null. */
function findSelectedRow(key) {
  for (const rows of [selection.detections, selection.undetected, selection.left, selection.sightings]) {
    const row = rows.find((candidate) => candidate.key === key);
    if (row) return { row, rows };
  }
  return null;
}

/** Renders only the parts whose state has changed, so that opening a vessel keeps the list's scroll position. */
function renderPage() {
  const filters = readActiveFilters();
  const parameters = readUrlState();
  const tab = [...getElement("tabs").children].find(({ value }) => value === parameters.get("tab"))?.value ?? "detections";
  const { scene, vessel, layer } = Object.fromEntries(parameters);
  const state = { filters: JSON.stringify(filters), date: filters.date, tab, scene, vessel, layer };
  const previousState = renderedState;
  const hasChanged = (...keys) => keys.some((key) => state[key] !== previousState[key]);
  renderedState = state;
  if (hasChanged("filters")) {
    selection = applyFilters(filters);
    renderTotals(selection);
    renderCoverage(selection);
    renderFilterState(filters);
  }
  if (hasChanged("filters", "tab")) renderList(tab, selection, filters, openRow, openScene);
  const detail = state.vessel && findSelectedRow(state.vessel);
  if (detail) highlightedRow = detail.row;
  renderMap(scenesByName.get(state.scene), hasChanged("date", "scene", "layer") || !("date" in previousState), "date" in previousState && hasChanged("date"));
  if (!detail) hideDetail();
  else if (hasChanged("vessel", "filters")) showDetail(detail.row, detail.rows, stepToRow);
}

function openRow(row) {
  navigate({ vessel: row.key }, { isDetailEntry: true });
}

function stepToRow(row) {
  navigate({ vessel: row.key }, { replace: true, isDetailEntry: history.state?.isDetailEntry });
}

/** Pops the history entry that openRow pushed, so that viewing a vessel leaves no step for Back. */
function closeDetail() {
  if (!detailView) return;
  hideDetail();
  if (history.state?.isDetailEntry) history.back();
  else navigate({ vessel: "" }, { replace: true });
}

function openScene(scene) {
  navigate({ scene: scene.scene });
  mainView.fitBounds(scene.bounds);
  getElement("map").scrollIntoView({ block: "nearest" });
}

function locateHighlightedRow() {
  navigate({ vessel: "", scene: highlightedRow.source.scene }, { replace: true });
  mainView.zoomToRow(highlightedRow, LOCATE_SIDE_PX);
  getElement("map").scrollIntoView({ block: "nearest" });
}

function restoreFromUrl() {
  lastTypedField = null;
  copyUrlStateToForm();
  renderPage();
}

function setFilters(changes) {
  writeUrlState(changes);
  restoreFromUrl();
}

function toggleOffshorePreset() {
  const isActive = getElement("offshore").ariaPressed === "true";
  setFilters(isActive ? Object.fromEntries(Object.keys(OFFSHORE_PRESET).map((name) => [name, ""])) : OFFSHORE_PRESET);
}

function downloadTab(format) {
  const { tab } = renderedState;
  downloadRows(tab, tab === "detections" ? selection.sightings : selection[tab], format);
}

function clearFilters() {
  const fields = getFilterFields().filter(({ name }) => name !== "date");
  setFilters(Object.fromEntries(fields.map(({ name }) => [name, ""])));
}

function handleFilterInput({ type, target: field }) {
  if (!field.name) return;
  // Browsers throttle history updates, so a slider is recorded on release, and typing in one field makes one entry.
  if (type === (field.type === "range" ? "change" : "input")) {
    writeUrlState({ [field.name]: readActiveFilters()[field.name] }, { replace: field === lastTypedField });
    lastTypedField = field.matches("[type=number], [type=search]") ? field : null;
  }
  renderPage();
}

/** Resizes the map to the print layout, or back to the screen layout, and keeps the same area in view. */
function setPrintLayout(isPrinting) {
  if (isPrinting) mainView.screenBounds = mainView.map.getBounds();
  document.body.classList.toggle("printing", isPrinting);
  mainView.map.invalidateSize({ animate: false });
  mainView.map.fitBounds(mainView.screenBounds, { animate: false });
  if (!isPrinting) return;
  // Chromium prints a freshly drawn canvas as vectors on opaque white, which hides the background. This rasterizes it.
  for (const canvas of getElement("map").querySelectorAll("canvas")) {
    const context = canvas.getContext("2d");
    context.putImageData(context.getImageData(0, 0, canvas.width, canvas.height), 0, 0);
  }
}

function addPageListeners() {
  const dialog = getElement("detail");
  for (const type of ["input", "change"]) document.addEventListener(type, handleFilterInput);
  filterForm.onsubmit = (event) => event.preventDefault();
  getElement("clear").onclick = clearFilters;
  getElement("earlier").onclick = () => setFilters({ date: getAdjacentDate(-1) });
  getElement("later").onclick = () => setFilters({ date: getAdjacentDate(1) });
  getElement("toggle-filters").onclick = ({ target }) => target.setAttribute("aria-expanded", filterForm.classList.toggle("expanded"));
  for (const button of getElement("tabs").children) button.onclick = () => navigate({ tab: button.value });
  getElement("toggle-density").onclick = () => navigate({ layer: isDensityShown ? "" : "density" });
  getElement("fit").onclick = fitAllScenes;
  getElement("to-world-map").onclick = () => navigate({ scene: "" });
  getElement("offshore")?.addEventListener("click", toggleOffshorePreset);
  for (const format of ["csv", "geojson"]) getElement(`save-${format}`).onclick = () => downloadTab(format);
  getElement("close").onclick = closeDetail;
  getElement("locate").onclick = locateHighlightedRow;
  dialog.onclose = () => {
    if (!dialog.open) closeDetail(); // The Escape key closed the dialog.
  };
  // A drag between two of the dialog's children also clicks the dialog, so the press itself must be on the backdrop.
  let isPressOnBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => { isPressOnBackdrop = target === dialog; }, { capture: true });
  dialog.onclick = ({ target }) => {
    if (target === dialog && isPressOnBackdrop) closeDetail();
  };
  addEventListener("popstate", restoreFromUrl);
  addEventListener("beforeprint", () => setPrintLayout(true));
  addEventListener("afterprint", () => setPrintLayout(false));
  // The first render happens before the attachments are parsed, so the page renders again when they are.
  addEventListener("DOMContentLoaded", () => {
    getElement("save-geojson").disabled = false;
    renderedState = {};
    renderPage();
  });
}

initializeFilterForm();
addPageListeners();
renderLegend();
restoreFromUrl();
