// When a scene is only a few pixels wide on screen, its detections are drawn as one circle with their count.
"use strict";
const MIN_UNCLUSTERED_SCENE_PX = 32;
const CLUSTER_RADIUS_PX = 36;

const isClustered = (viewport, row) => viewport.measureSide(row.source.bounds) < MIN_UNCLUSTERED_SCENE_PX;

/** Splits `rows` into `clusters`, each with a world `point` and its `rows`, and the remaining `singleRows`. */
function clusterRows(viewport, rows) {
  const clustersByCell = new Map();
  const clustersByScene = new Map();
  const clusters = [];
  const singleRows = [];
  const findOrCreateCluster = (row) => {
    const [x, y] = viewport.worldToScreen(row.point);
    const [cellX, cellY] = [x, y].map((value) => Math.floor(value / CLUSTER_RADIUS_PX));
    const neighbours = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => clustersByCell.get(`${cellX + dx} ${cellY + dy}`) ?? []));
    const existing = neighbours.find((cluster) => Math.hypot(cluster.x - x, cluster.y - y) < CLUSTER_RADIUS_PX);
    if (existing) return existing;
    const cluster = { x, y, point: row.point, rows: [] };
    const cellKey = `${cellX} ${cellY}`;
    clustersByCell.set(cellKey, [...(clustersByCell.get(cellKey) ?? []), cluster]);
    clusters.push(cluster);
    return cluster;
  };
  for (const row of rows) {
    if (!row.isDetection || !isClustered(viewport, row)) {
      singleRows.push(row);
      continue;
    }
    if (!clustersByScene.has(row.source)) clustersByScene.set(row.source, findOrCreateCluster(row));
    clustersByScene.get(row.source).rows.push(row);
  }
  for (const cluster of clusters) if (cluster.rows.length === 1) singleRows.push(cluster.rows[0]);
  return { clusters: clusters.filter((cluster) => cluster.rows.length > 1), singleRows };
}

/** The ring has the colour of the first entry of CATEGORIES that occurs in the cluster. */
function drawCluster(viewport, { x, y, rows }) {
  const { context } = viewport;
  const categories = new Set(rows.map((row) => row.category));
  const { colour } = CATEGORIES[Object.keys(CATEGORIES).find((category) => categories.has(category))];
  const label = formatNumber(rows.length);
  viewport.traceCircle([x, y], 10 + 2 * label.length);
  Object.assign(context, { fillStyle: DARK_COLOUR, strokeStyle: colour, lineWidth: 2.5 });
  context.fill();
  context.stroke();
  Object.assign(context, { fillStyle: "#fff", font: "600 11px system-ui", textAlign: "center", textBaseline: "middle" });
  context.fillText(label, x, y);
}
