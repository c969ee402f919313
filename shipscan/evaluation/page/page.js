"use strict";
const getElement = (id) => document.getElementById(id);
const { labels, model, metrics, curve, errors } = JSON.parse(getElement("data").textContent);
const MATCH_DESCRIPTIONS = {
  iou: "polygon IoU",
  upright: "the IoU of axis-aligned boxes",
  centre: "centres",
  hybrid: "centres for tiny ships, and IoU",
};

function appendElement(parent, tag, text = "", attributes = {}) {
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  const element = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

function appendRow(table, cells, cellTag = "td") {
  const row = appendElement(table, "tr");
  for (const cell of cells) appendElement(row, cellTag, cell);
  return row;
}

function renderTotals() {
  getElement("subject").textContent =
    `${model} on ${labels}: ${metrics.images} images, matched by ${MATCH_DESCRIPTIONS[metrics.match]}, from a score of ${metrics.min_score}.`;
  const totals = { found: metrics.hits, missed: metrics.misses, "false alarms": metrics.false_alarms };
  for (const name of ["precision", "recall", "F1", "AP12"]) totals[name] = metrics[name.toLowerCase()].toFixed(3);
  for (const [name, value] of Object.entries(totals)) {
    const total = appendElement(getElement("totals"), "span");
    appendElement(total, "b", value);
    total.append(name);
  }
  const trainedCount = metrics.images_seen_in_training;
  if (trainedCount) appendElement(getElement("notes"), "li", `The model trained on ${trainedCount} of these images, so the metrics are optimistic.`);
  for (const note of metrics.notes) appendElement(getElement("notes"), "li", note);
}

/** Draws axes for x from `minX` to `maxX` and y from 0 to 1. Returns a function that maps (x, y) to SVG coordinates. */
function drawAxes(svg, title, [minX, maxX]) {
  const project = (x, y) => [35 + (290 * (x - minX)) / (maxX - minX), 220 - 210 * y];
  for (const fraction of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    const tickValue = minX + fraction * (maxX - minX);
    const [x, y] = project(tickValue, fraction);
    appendElement(svg, "line", "", { x1: x, x2: x, y1: 10, y2: 220 });
    appendElement(svg, "line", "", { x1: 35, x2: 325, y1: y, y2: y });
    appendElement(svg, "text", Number(tickValue.toPrecision(3)), { x, y: 235 });
    appendElement(svg, "text", fraction, { x: 18, y: y + 4 });
  }
  appendElement(svg, "text", title, { x: 180, y: 253 });
  return project;
}

function drawCurve(svg, className, projectPoint) {
  appendElement(svg, "polyline", "", { class: className, points: curve.flatMap(projectPoint).join(" ") });
}

function renderPrecisionRecallChart() {
  const svg = getElement("precision-recall");
  const project = drawAxes(svg, "Recall", [0, 1]);
  drawCurve(svg, "precision", ([, recall, precision]) => project(recall, precision));
  const [cx, cy] = project(metrics.recall, metrics.precision);
  appendElement(svg, "circle", "", { cx, cy, r: 4 });
}

function renderThresholdChart() {
  const svg = getElement("by-score");
  const scores = curve.map(([score]) => score);
  const project = drawAxes(svg, "Threshold", [Math.min(0, ...scores), Math.max(1, ...scores)]);
  drawCurve(svg, "precision", ([score, , precision]) => project(score, precision));
  drawCurve(svg, "recall", ([score, recall]) => project(score, recall));
  drawCurve(svg, "f1", ([score, recall, precision]) => project(score, (2 * precision * recall) / (precision + recall || 1)));
  const [x] = project(metrics.min_score, 0);
  appendElement(svg, "line", "", { class: "threshold", x1: x, x2: x, y1: 10, y2: 220 });
}

function renderLengthTable() {
  const table = getElement("lengths");
  for (const unit of ["m", "px"]) {
    for (const [stratum, { ships, found, recall }] of Object.entries(metrics[`recall_by_length_${unit}`])) {
      const row = appendRow(table, [`${stratum.replaceAll("_", " ")} ${unit}`, `${found} of ${ships}`, recall.toFixed(2)]);
      appendElement(appendElement(row, "td"), "meter", "", { value: recall });
    }
  }
  if (!table.children.length) appendRow(table, ["Point labels have no length."]);
}

function renderSubsetTable() {
  const table = getElement("subsets");
  appendRow(table, ["", "Ships", "Precision", "Recall", "F1", "AP12"], "th");
  for (const [name, subset] of [...Object.entries(metrics.sensors), ...Object.entries(metrics.subsets)]) {
    const values = [subset.precision, subset.recall, subset.f1, subset.ap12].map((value) => value.toFixed(3));
    appendRow(table, [name, subset.ships, ...values]);
  }
}

/** Returns the label of a miss, or the detection of a false alarm: the quad whose centre is at the error's position. */
function findErrorQuad(error) {
  const measureDistance = (quad) =>
    Math.hypot((quad[0] + quad[2] + quad[4] + quad[6]) / 4 - error.x, (quad[1] + quad[3] + quad[5] + quad[7]) / 4 - error.y);
  const quads = error.outcome === "miss" ? error.labels : error.detections;
  return quads.toSorted((a, b) => measureDistance(a) - measureDistance(b))[0];
}

/** Appends the error's image. Its own outline is bold and has ticks; all other outlines are faint. */
function appendErrorImage(parent, error) {
  const [left, top, right, bottom] = error.bounds;
  const [width, height] = [right - left, bottom - top];
  const svg = appendElement(parent, "svg", "", { class: "crop", viewBox: `${left} ${top} ${width} ${height}`, role: "img" });
  appendElement(svg, "image", "", { href: `data:image/png;base64,${error.png}`, x: left, y: top, width, height });
  const errorQuad = findErrorQuad(error);
  for (const [className, quads] of [["label", error.labels], ["detection", error.detections]]) {
    for (const quad of quads) appendElement(svg, "polygon", "", { class: quad === errorQuad ? `${className} subject` : className, points: quad.join(" ") });
  }
  const gap = (error.length_px ?? 0) / 2 + 0.06 * width;
  const tick = 0.1 * width;
  const { x, y } = error;
  appendElement(svg, "path", "", { class: "ticks", d: `M${x - gap} ${y}h${-tick} M${x + gap} ${y}h${tick} M${x} ${y - gap}v${-tick} M${x} ${y + gap}v${tick}` });
}

function appendErrorCaption(parent, error) {
  const length = error.length_m ? `${Math.round(error.length_m)} m` : error.length_px && `${Math.round(error.length_px)} px`;
  const score = error.score !== null && `score ${error.score.toFixed(2)}`;
  appendElement(parent, "div", [length, error.cause?.replaceAll("_", " "), score].filter(Boolean).join(", "));
  appendElement(parent, "small", `${error.image} at ${Math.round(error.x)}, ${Math.round(error.y)}`);
}

function showEnlargedError(index) {
  const figure = getElement("enlarged-figure");
  figure.replaceChildren();
  appendErrorImage(figure, errors[index]);
  appendElement(figure, "b", errors[index].outcome === "miss" ? "Miss" : "False alarm");
  appendErrorCaption(figure, errors[index]);
  for (const [id, neighbourIndex] of [["previous", index - 1], ["next", index + 1]]) {
    Object.assign(getElement(id), { disabled: !errors[neighbourIndex], onclick: () => showEnlargedError(neighbourIndex) });
  }
  if (!getElement("enlarged").open) getElement("enlarged").showModal();
}

function renderErrorCard(error, index) {
  const card = appendElement(getElement(error.outcome), "figure");
  const button = appendElement(card, "button", "", { type: "button", "aria-label": "Enlarge" });
  button.onclick = () => showEnlargedError(index);
  appendErrorImage(button, error);
  appendErrorCaption(card, error);
}

function addDialogListeners() {
  const dialog = getElement("enlarged");
  getElement("close").onclick = () => dialog.close();
  dialog.onpointerdown = ({ target }) => {
    if (target === dialog) dialog.close(); // The press was on the backdrop.
  };
  addEventListener("keydown", ({ key }) => {
    const buttonId = { ArrowLeft: "previous", ArrowRight: "next" }[key];
    if (buttonId && dialog.open) getElement(buttonId).click();
  });
}

function renderErrorGalleries() {
  if (!errors) return getElement("miss").closest("section").remove();
  errors.forEach(renderErrorCard);
  const formatCount = (outcome, totalCount) => `${getElement(outcome).children.length} of ${totalCount} shown`;
  getElement("miss-title").textContent = `Misses, longest first: ${formatCount("miss", metrics.misses)}`;
  getElement("false_alarm-title").textContent = `False alarms, highest score first: ${formatCount("false_alarm", metrics.false_alarms)}`;
}

renderTotals();
renderPrecisionRecallChart();
renderThresholdChart();
renderLengthTable();
renderSubsetTable();
renderErrorGalleries();
addDialogListeners();
