// Decodes the embedded JSON into scenes, detections, undetected AIS vessels and vessels that left.
"use strict";
const data = JSON.parse(getElement("data").textContent);
const UNDATED = "undated";

function decodeScene(values, index) {
  const scene = { index };
  data.sceneFields.forEach((field, fieldIndex) => { scene[field] = values[fieldIndex]; });
  scene.date = scene.acquired ? scene.acquired.slice(0, 10) : UNDATED;
  scene.isCompleted = scene.status === "done";
  scene.isGeoreferenced = scene.corners !== null;
  if (scene.isGeoreferenced) {
    scene.lon = (scene.corners[0] + scene.corners[6]) / 2;
    scene.wrapOffset = computeWrapOffset(scene.lon, data.centralLongitude);
  }
  const { width, height } = scene;
  scene.mesh = scene.isGeoreferenced ? buildMesh(scene, scene.corners) : [[0, 0], [width, 0], [0, height], [width, height]];
  scene.bounds = computeBounds(scene.mesh);
  return scene;
}

const scenes = data.scenes.map(decodeScene); // The failed scenes, then the completed scenes, newest first.
const completedScenes = scenes.filter((scene) => scene.isCompleted);
const scenesByName = new Map(completedScenes.map((scene) => [scene.scene, scene]));
const dates = [...new Set(completedScenes.map((scene) => scene.date))].sort();

const scenesByDate = Map.groupBy(completedScenes, (scene) => scene.date);

/** One table row. A subclass provides its scene (`source`), its world `point`, and a `key` that identifies it in the URL. */
class Row {
  constructor(index) {
    this.index = index;
  }

  get searchText() {
    return [this.id, this.encounter_id, this.ship_name, this.name, this.mmsi, this.imo, this.ship_type, this.flag, this.scene].join(" ").toLowerCase();
  }
}

/** A row with a `pixel` position in its scene. */
class SceneRow extends Row {
  constructor(index) {
    super(index);
    this.source = scenesByName.get(this.scene);
    // The row's coordinates are exact, whereas the scene's mesh is an approximation.
    const { isGeoreferenced, lon, wrapOffset } = this.source;
    this.point = isGeoreferenced && this.lon !== null
      ? lonLatToWorld(this.lon + computeWrapOffset(this.lon, lon) + wrapOffset, this.lat)
      : pixelToWorld(this.source, ...this.pixel);
  }

  get date() { return this.source.date; }
}

class Detection extends SceneRow {
  get isDetection() { return true; }
  get key() { return this.id; }
  get cropKey() { return this.id; }
  get pixel() { return [(this.x1 + this.x3) / 2, (this.y1 + this.y3) / 2]; }
  get corners() { return [[this.x1, this.y1], [this.x2, this.y2], [this.x3, this.y3], [this.x4, this.y4]]; }
  get category() { return this.persistent ? "fixed" : this.ais_status || "vessel"; }
  /** As in changes.csv, which omits fixed objects. */
  get vesselChange() { return this.persistent ? null : this.change; }

  get lengthPx() {
    return Math.max(Math.hypot(this.x2 - this.x1, this.y2 - this.y1), Math.hypot(this.x3 - this.x2, this.y3 - this.y2));
  }
}

class UndetectedVessel extends SceneRow {
  get key() { return `ais-${this.index}`; }
  get cropKey() { return `ais-${this.mmsi}`; }
  get pixel() { return [this.x, this.y]; }
  get category() { return "undetected"; }
}

/** A `left` row of changes.csv. Its `source` is the scene of its `date` that no longer shows it. */
class DepartedVessel extends Row {
  constructor(index) {
    super(index);
    this.point = lonLatToWorld(this.lon + computeWrapOffset(this.lon, data.centralLongitude), this.lat);
  }

  get key() { return `left-${this.index}`; }
  get category() { return "left"; }
  get pixel() { return [this.source.width / 2, this.source.height / 2]; } // Used only for the pixel size.

  get source() {
    const [x, y] = this.point;
    const measureDistance = ({ bounds: [left, top, right, bottom] }) =>
      Math.max(Math.abs(2 * x - left - right) / (right - left), Math.abs(2 * y - top - bottom) / (bottom - top));
    this.nearestScene ??= scenesByDate.get(this.date).filter((scene) => scene.isGeoreferenced)
      .reduce((nearest, scene) => (measureDistance(scene) < measureDistance(nearest) ? scene : nearest));
    return this.nearestScene;
  }
}

/** Defines a getter on `RowClass` for each column, which is much faster than copying the values into every row. */
function defineColumns({ columns }, RowClass) {
  for (const [name, column] of Object.entries(columns)) {
    const values = column?.codes ? column.codes.map((code) => column.values[code] ?? null) : column;
    Object.defineProperty(RowClass.prototype, name, { get() { return values && values[this.index]; } });
  }
}

function createRows(table, RowClass) {
  defineColumns(table, RowClass);
  return Array.from({ length: table.count }, (_, index) => new RowClass(index));
}

// In list order. The map draws detections in reverse, so that the first is on top.
const CATEGORIES = {
  unmatched: { label: "No AIS match", colour: "#ff5a36" },
  vessel: { label: "Vessel", colour: "#ffd23f" },
  no_coverage: { label: "No AIS coverage", colour: "#ffd23f" },
  matched: { label: "AIS match", colour: "#3ccbf4" },
  fixed: { label: "Fixed object", colour: "#c9ced6" },
  undetected: { label: "AIS only, not detected", colour: "#e58cff" },
  left: { label: "Left", colour: "#8ce6a4" },
};

/** Sorts by date (newest first), then category, then score. */
function sortForList(rows) {
  const categories = Object.keys(CATEGORIES);
  const dateRanks = new Map(dates.map((date, index) => [date, date === UNDATED ? -1 : index]));
  const computeSortKey = (row) => 10 * dateRanks.get(row.date) - categories.indexOf(row.category) + row.score / 2;
  return rows.map((row) => [computeSortKey(row), row]).sort((a, b) => b[0] - a[0]).map(([, row]) => row);
}

defineColumns(data.history, Detection);
// A vessel in two scenes of one pass counts once, everywhere on the page.
const detectionsWithDuplicates = createRows(data.detections, Detection);
const detections = sortForList(detectionsWithDuplicates.filter((row) => row.duplicate_of === null));
const undetected = createRows(data.undetected, UndetectedVessel).sort((a, b) => a.source.index - b.source.index);
const departed = createRows(data.left, DepartedVessel)
  .filter((row) => scenesByDate.get(row.date)?.some((scene) => scene.isGeoreferenced))
  .sort((a, b) => b.date.localeCompare(a.date));

const getFixedObjectKey = (row) => row.track ?? row.id;
// The sightings of each fixed object, oldest first. The last one has the id that fixed_objects.csv lists.
const sightingsByFixedObject = Map.groupBy(
  detections.filter((row) => row.persistent).sort((a, b) => Date.parse(a.acquired) - Date.parse(b.acquired)),
  getFixedObjectKey,
);
const rowsByEncounter = Map.groupBy(detections.filter((row) => row.encounter_id), (row) => row.encounter_id);
const vesselClasses = [...new Set(detections.map((row) => row.vessel_class))].filter(Boolean).sort();

// Which optional data the scan has. An element whose `data-needs` names a false entry is removed.
const hasData = {
  ais: scenes.some((scene) => scene.ais) || detections.some((row) => row.ais_status),
  history: departed.length > 0 || detections.some((row) => row.change && (row.change !== "first_look" || dates.length > 1)),
  fixed: sightingsByFixedObject.size > 0,
  undetected: undetected.length > 0,
  left: departed.length > 0,
  motion: detections.some((row) => row.moving !== null),
  length: detections.some((row) => row.length_m !== null) || undetected.length > 0,
  shore: detections.some((row) => row.near_shore !== null),
  shoreDistance: detections.some((row) => row.shore_distance_m !== null),
  encounters: rowsByEncounter.size > 0,
  classes: vesselClasses.length > 0,
};
