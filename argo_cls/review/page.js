"use strict";
const getElement = (id) => document.getElementById(id);
const { storageKey, items } = JSON.parse(getElement("data").textContent);
const CSV_COLUMNS = "item,reviewer,pass,vessel,order,scene,x,y,length_px,width_px,angle_rad,lon,lat".split(",");
const MARK_PREFIX = "missed-";
const MARK_RADIUS = 0.025; // As a fraction of a view's side.
const LENGTH_TO_WIDTH_RATIO = 4;
const MAX_TAP_MOVEMENT_PX = 10;
const DOUBLE_CLICK_MS = 500;
const ANONYMOUS_REVIEWER = /^reviewer-[0-9a-z]{1,4}$/; // As in votes.py.
let voter; // [reviewer, pass]
let lastVoteClickTime = -Infinity;
let itemIndex = 0;
let isContrastStretched = true;

// Vote storage. Each vote has its own localStorage entry, so that two open tabs never overwrite each other's votes.

const STORAGE_PREFIX = `shipscan-review:${storageKey}:`;
const getEntryKey = (itemId, [reviewer, pass] = voter) => STORAGE_PREFIX + JSON.stringify([itemId, reviewer, pass]);
const getVoteValue = (item) => JSON.parse(localStorage.getItem(getEntryKey(item.id)))?.[0];

/** Returns the votes of every voter, as objects with the keys in CSV_COLUMNS. */
function readVotes() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX)).sort();
  return keys.map((key) => {
    const cells = [...JSON.parse(key.slice(STORAGE_PREFIX.length)), ...JSON.parse(localStorage.getItem(key))];
    return Object.fromEntries(CSV_COLUMNS.map((column, index) => [column, cells[index] ?? ""]));
  });
}

/** Returns the cells from `scene` to `lat`, which match a vote to its vessel after the scene is scanned again. */
function formatPositionCells(location, box) {
  if (!location) return [];
  const [x, y] = sceneToImage(location, box);
  const formatDegrees = (axis) => {
    const [topLeft, topRight, bottomLeft] = location.lonlat.map((corner) => corner[axis]);
    return (topLeft + x * (topRight - topLeft) + y * (bottomLeft - topLeft)).toFixed(7);
  };
  const lonlat = location.lonlat ? [formatDegrees(0), formatDegrees(1)] : [];
  return [location.scene, ...box.map((value) => value.toFixed(2)), ...lonlat];
}

/** Returns whether the vote was stored. `vessel` is 1, 0, or "" for a removed mark. */
function storeVote(itemId, vessel, box) {
  const cells = [vessel, Date.now(), ...formatPositionCells(items[itemIndex].location, box)];
  try {
    localStorage.setItem(getEntryKey(itemId), JSON.stringify(cells));
    return true;
  } catch {
    getElement("status").textContent = "The browser's storage is full. Press S to save, then clear this page's site data.";
    return false;
  }
}

function castVote(vessel) {
  const item = items[itemIndex];
  if (!storeVote(item.id, vessel, item.location?.box)) return;
  if (item.location) readVoterMarks().filter((mark) => isOnItem(item, getMarkBox(mark))).forEach(removeMark);
  goToItem(itemIndex + 1);
}

/** Moves all votes of `oldReviewer` to `newReviewer`. If both have voted on an item, the later vote is kept. */
function transferVotes(oldReviewer, newReviewer) {
  for (const vote of readVotes().filter(({ reviewer }) => reviewer === oldReviewer)) {
    const oldKey = getEntryKey(vote.item, [oldReviewer, vote.pass]);
    const newKey = getEntryKey(vote.item, [newReviewer, vote.pass]);
    const existingOrder = JSON.parse(localStorage.getItem(newKey))?.[1] ?? -Infinity;
    if (vote.order > existingOrder) localStorage.setItem(newKey, localStorage.getItem(oldKey));
    localStorage.removeItem(oldKey);
  }
}

/** Quotes `value`, and prefixes an apostrophe to text that a spreadsheet would run as a formula. */
function formatCsvCell(value) {
  const escaped = String(value).replace(/^\s*(?:[=+@]|-(?![\d.]+$))/, "'$&");
  return `"${escaped.replaceAll('"', '""')}"`;
}

function saveVotes() {
  const lines = readVotes().map((vote) => Object.values(vote).map(formatCsvCell).join(","));
  const file = new Blob([[CSV_COLUMNS.join(","), ...lines, ""].join("\n")], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "votes.csv" }).click();
}

// Coordinates. Scene coordinates are source pixels. Image and view coordinates run from 0 to 1.

const getVisibleFraction = (view) => (view.id === "close" ? items[itemIndex].close_up_fraction : 1);

function sceneToImage({ window: [left, top, right, bottom] }, [x, y]) {
  return [(x - left) / (right - left), (y - top) / (bottom - top)];
}

function sceneToView(view, point) {
  return sceneToImage(items[itemIndex].location, point).map((value) => 0.5 + (value - 0.5) / getVisibleFraction(view));
}

function pointerToScene(view, event) {
  const rectangle = view.getBoundingClientRect();
  const [left, top, right, bottom] = items[itemIndex].location.window;
  const toImage = (offset) => 0.5 + (offset / rectangle.width - 0.5) * getVisibleFraction(view);
  return [
    left + toImage(event.clientX - rectangle.left) * (right - left),
    top + toImage(event.clientY - rectangle.top) * (bottom - top),
  ];
}

// Drawing.

function appendShape(view, tag, attributes) {
  const svg = view.querySelector("svg");
  const element = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  svg.append(element);
}

function drawScaleBar(view) {
  const { side, unit } = items[itemIndex];
  const visibleSide = side * getVisibleFraction(view);
  const powerOfTen = 10 ** Math.floor(Math.log10(visibleSide / 3));
  const barLength = [5, 2, 1].map((factor) => factor * powerOfTen).find((length) => length <= visibleSide / 3);
  const bar = view.querySelector(".scale");
  bar.textContent = `${Number(barLength.toPrecision(1))} ${unit}`;
  bar.style.width = `${(100 * barLength) / visibleSide}%`;
}

/** Draws four ticks that end outside the item: an outline would hide a boat of three pixels. */
function drawTicks(view) {
  const { location } = items[itemIndex];
  const corners = location ? location.outline.map((corner) => sceneToView(view, corner)) : [[0.5, 0.5 + 0.2 / getVisibleFraction(view)]];
  const gap = Math.max(...corners.map(([x, y]) => Math.hypot(x - 0.5, y - 0.5))) + 0.03;
  const path = `M${0.5 - gap} .5h-.04 M${0.5 + gap} .5h.04 M.5 ${0.5 - gap}v-.04 M.5 ${0.5 + gap}v.04`;
  appendShape(view, "path", { class: "ticks", d: path });
}

function drawOverlay(view) {
  const { location } = items[itemIndex];
  view.querySelector("svg").replaceChildren();
  drawTicks(view);
  if (!location) return;
  for (const outline of location.other_outlines) {
    appendShape(view, "polygon", { class: "other", points: outline.map((corner) => sceneToView(view, corner)).join(" ") });
  }
  for (const mark of readVoterMarks()) {
    const [x, y, length, , angle] = getMarkBox(mark);
    const [cx, cy] = sceneToView(view, [x, y]);
    appendShape(view, "circle", { class: "mark", cx, cy, r: MARK_RADIUS });
    const ends = [-0.5, 0.5].map((t) => sceneToView(view, [x + t * length * Math.cos(angle), y + t * length * Math.sin(angle)]));
    if (length) appendShape(view, "polyline", { class: "mark-axis", points: ends.join(" ") });
  }
}

function drawView(view) {
  const { image, levels: [black, white] } = items[itemIndex];
  const element = view.querySelector("img");
  element.src = `data:image/jpeg;base64,${image}`;
  element.style.scale = 1 / getVisibleFraction(view);
  const stretchFilter = `brightness(${255 / (white + black)}) contrast(${(white + black) / (white - black)})`;
  element.style.filter = isContrastStretched && view.id === "close" ? stretchFilter : "";
  drawScaleBar(view);
  drawOverlay(view);
}

// Marks on missed boats.

/** Returns the current voter's marks in the current item's scene. */
function readVoterMarks() {
  const [reviewer, pass] = voter;
  return readVotes()
    .filter((vote) => vote.reviewer === reviewer && vote.pass === pass)
    .filter((vote) => vote.item.startsWith(MARK_PREFIX) && vote.scene === items[itemIndex].location.scene && vote.vessel === 1);
}

function measureViewDistance(view, firstPoint, secondPoint) {
  const [x1, y1] = sceneToView(view, firstPoint);
  const [x2, y2] = sceneToView(view, secondPoint);
  return Math.hypot(x2 - x1, y2 - y1);
}

const getMarkBox = (mark) => [mark.x, mark.y, mark.length_px, mark.width_px, mark.angle_rad].map(Number);

/** The same test as `contains_points` in shipscan.reviewing.marks. */
function containsPoint([cx, cy, length, width, angle], [x, y], minHalfSize) {
  const [dx, dy, cos, sin] = [x - cx, y - cy, Math.cos(angle), Math.sin(angle)];
  return Math.abs(dx * cos + dy * sin) <= Math.max(length / 2, minHalfSize) && Math.abs(dy * cos - dx * sin) <= Math.max(width / 2, minHalfSize);
}

function isOnItem({ location }, point) {
  return location.scene === items[itemIndex].location.scene && containsPoint(location.box, point, location.match_radius);
}

/** A removed mark stays in the file with an empty vote, which also removes it from any file saved earlier. */
const removeMark = (mark) => storeVote(mark.item, "", getMarkBox(mark));

/** Handles a click or a drag from `start` to `end`, in scene coordinates. A click removes a mark; a drag replaces it. */
function applyMarkGesture(view, start, end) {
  const isDrag = measureViewDistance(view, start, end) > MARK_RADIUS / 2;
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = isDrag ? Math.hypot(dx, dy) : 0;
  const box = [start[0] + dx / 2, start[1] + dy / 2, length, length / LENGTH_TO_WIDTH_RATIO, Math.atan2(dy, dx)];
  const { match_radius: matchRadius } = items[itemIndex].location;
  const overlapsGesture = (markBox) => measureViewDistance(view, markBox, box) < MARK_RADIUS
    || containsPoint(markBox, box, matchRadius) || containsPoint(box, markBox, matchRadius);
  const overlappingMarks = readVoterMarks().filter((mark) => overlapsGesture(getMarkBox(mark)));
  const addsMark = isDrag || !overlappingMarks.length;
  // A mark there would be a second, invisible vote on that item.
  const markedItem = addsMark && items.find((item, index) => isOnItem(item, box) && (index === itemIndex || getVoteValue(item) !== undefined));
  if (markedItem) {
    getElement("hint").textContent = markedItem === items[itemIndex]
      ? "That is the item itself: vote with Y or N."
      : `That is item ${items.indexOf(markedItem) + 1}, which you voted ${getVoteValue(markedItem) ? "vessel" : "no vessel"}. Go back to change the vote.`;
    return;
  }
  if (overlappingMarks.every(removeMark) && (!addsMark || storeVote(MARK_PREFIX + Date.now(), 1, box))) renderItem();
}

/** With a finger, only a tap marks: a swipe scrolls the page. A gesture that ends outside `view` is cancelled. */
function addMarkListeners(view) {
  let gesture = null;
  view.onpointerdown = (event) => {
    const isLeavingField = document.activeElement.tagName === "INPUT";
    const canMark = items[itemIndex].location && event.isPrimary && !event.button && !isLeavingField;
    gesture = canMark ? { downEvent: event, itemIndex, start: pointerToScene(view, event) } : null;
  };
  view.onpointercancel = view.onpointerleave = () => {
    gesture = null;
  };
  view.onpointerup = (event) => {
    if (gesture?.itemIndex !== itemIndex) return;
    const { downEvent, start } = gesture;
    gesture = null;
    const movementPx = Math.hypot(event.clientX - downEvent.clientX, event.clientY - downEvent.clientY);
    if (event.pointerType !== "touch") applyMarkGesture(view, start, pointerToScene(view, event));
    else if (movementPx <= MAX_TAP_MOVEMENT_PX) applyMarkGesture(view, start, start);
  };
}

// Navigation and controls.

function renderItem() {
  const item = items[itemIndex];
  const votedCount = items.filter((other) => getVoteValue(other) !== undefined).length;
  getElement("hint").textContent = "";
  drawView(getElement("close"));
  drawView(getElement("wide"));
  getElement("about").textContent = `${item.id} · labelled ${item.label ? "vessel" : "no vessel"} · ${item.note}`;
  getElement("yes").ariaPressed = getVoteValue(item) === 1;
  getElement("no").ariaPressed = getVoteValue(item) === 0;
  getElement("contrast").ariaPressed = isContrastStretched;
  Object.assign(getElement("bar"), { max: items.length, value: votedCount });
  const saveHint = votedCount === items.length ? " Press S to save." : "";
  getElement("status").textContent = `${itemIndex + 1} of ${items.length}; ${votedCount} voted.${saveHint}`;
}

function goToItem(index) {
  itemIndex = Math.min(Math.max(index, 0), items.length - 1);
  renderItem();
}

function goToFirstUnvoted() {
  goToItem(items.findIndex((item) => getVoteValue(item) === undefined));
}

function toggleContrast() {
  isContrastStretched = !isContrastStretched;
  renderItem();
}

const createAnonymousName = () => `reviewer-${Math.random().toString(36).slice(2, 6)}`;

/** Stores the voter for this tab only. */
function setVoter(reviewer, pass) {
  voter = [reviewer, pass];
  sessionStorage.setItem(STORAGE_PREFIX, JSON.stringify(voter));
  getElement("reviewer").value = ANONYMOUS_REVIEWER.test(reviewer) ? "" : reviewer;
  getElement("pass").value = pass;
}

/** The first name that is typed takes over the anonymous votes. A later name is another person. The item stays in view. */
function handleVoterChange() {
  const [oldReviewer] = voter;
  const wasAnonymous = ANONYMOUS_REVIEWER.test(oldReviewer);
  const newReviewer = getElement("reviewer").value.trim() || (wasAnonymous ? oldReviewer : createAnonymousName());
  if (wasAnonymous && newReviewer !== oldReviewer) transferVotes(oldReviewer, newReviewer);
  setVoter(newReviewer, getElement("pass").value || "1");
  renderItem();
}

function resumeAsVoter(reviewer, pass) {
  setVoter(reviewer, pass);
  goToFirstUnvoted();
}

function renderResumeButtons() {
  const oldestFirst = readVotes().sort((a, b) => a.order - b.order);
  const latestPasses = new Map(oldestFirst.map((vote) => [vote.reviewer, vote.pass]));
  latestPasses.delete(voter[0]);
  for (const [reviewer, pass] of latestPasses) {
    const button = Object.assign(document.createElement("button"), { textContent: `Continue as ${reviewer}` });
    button.onclick = () => {
      getElement("earlier").replaceChildren();
      resumeAsVoter(reviewer, pass);
    };
    getElement("earlier").append(button, " ");
  }
}

const ACTIONS_BY_BUTTON_ID = {
  yes: () => castVote(1),
  no: () => castVote(0),
  back: () => goToItem(itemIndex - 1),
  next: () => goToItem(itemIndex + 1),
  unvoted: goToFirstUnvoted,
  contrast: toggleContrast,
  save: saveVotes,
};
const BUTTON_IDS_BY_KEY = {
  y: "yes", 1: "yes", n: "no", 0: "no", arrowleft: "back", backspace: "back", arrowright: "next", u: "unvoted", c: "contrast", s: "save",
};

function handleKeyDown(event) {
  if (event.target.tagName === "INPUT") {
    if (event.key === "Enter" || event.key === "Escape") event.target.blur();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  ACTIONS_BY_BUTTON_ID[BUTTON_IDS_BY_KEY[event.key.toLowerCase()]]?.();
}

/** Ignores the second click of a double click or double tap, which would vote on the next item unseen. */
function handleVoteClick(event) {
  if (event.timeStamp - lastVoteClickTime < DOUBLE_CLICK_MS) return;
  lastVoteClickTime = event.timeStamp;
  ACTIONS_BY_BUTTON_ID[event.currentTarget.id]();
}

function initializePage() {
  for (const [id, action] of Object.entries(ACTIONS_BY_BUTTON_ID)) getElement(id).onclick = action;
  for (const id of ["yes", "no"]) getElement(id).onclick = handleVoteClick;
  addEventListener("keydown", handleKeyDown);
  getElement("reviewer").onchange = handleVoterChange;
  getElement("pass").onchange = handleVoterChange;
  const isMarkable = Boolean(items[0].location);
  getElement("views").classList.toggle("markable", isMarkable);
  getElement("marking").hidden = !isMarkable;
  document.querySelectorAll(".view").forEach(addMarkListeners);
  resumeAsVoter(...(JSON.parse(sessionStorage.getItem(STORAGE_PREFIX)) ?? [createAnonymousName(), "1"]));
  renderResumeButtons();
}

initializePage();
