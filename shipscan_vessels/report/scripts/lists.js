// The paginated lists beside the map: detections, undetected AIS vessels, vessels that left, and scenes.
"use strict";
const PAGE_SIZE = 40;
const THUMBNAIL_PX = 76;

const createTag = (text, className = "") => createElement("span", `tag ${className}`, text);

function formatFixedObjectDates(row) {
  const seenDates = [...new Set(sightingsByFixedObject.get(getFixedObjectKey(row)).map((sighting) => sighting.date))];
  return seenDates.length > 1 && `Seen on ${seenDates.length} dates, ${seenDates[0]} to ${seenDates.at(-1)}`;
}

function createTags(row) {
  const change = hasData.history && formatChange(row);
  return createElement("div", "tags",
    !["vessel", "left"].includes(row.category) && createTag(CATEGORIES[row.category].label, row.category),
    change && createTag(change, row.vesselChange ?? "left"),
    row.encounter_id && createTag("Side by side", "warning"),
    row.vessel_class && createTag(row.vessel_class),
    row.length_mismatch && createTag("Length differs from AIS", "warning"),
    row.near_shore && createTag("Near shore"));
}

/** A click anywhere on the card calls `onOpen`, unless it ends a text selection. */
function createCard(className, onOpen, ...children) {
  const card = createElement("li", `card ${className}`, ...children);
  card.onclick = (event) => {
    if (event.target.closest("button") || getSelection().isCollapsed) onOpen();
  };
  return card;
}

function createRowCard(row, onOpen) {
  const score = row.score !== undefined && `score ${row.score.toFixed(2)}`;
  const lines = [
    joinPhrases(formatPosition(row), !row.near_shore && formatShoreDistance(row)),
    joinPhrases(formatSightingTime(row), score),
    row.moving && formatMotion(row),
    row.persistent && formatFixedObjectDates(row),
  ];
  const text = createElement("div", "",
    createButton("title", null, joinPhrases(formatName(row), formatSize(row))),
    ...lines.map((line) => line && createElement("p", "", line)),
    row.id && createElement("p", "row-id", row.id),
    createTags(row));
  return createCard(row.category, () => onOpen(row), createThumbnail(row, THUMBNAIL_PX), text);
}

const duplicatesByScene = Map.groupBy(detectionsWithDuplicates.filter((row) => row.duplicate_of !== null), (row) => row.source);

/** Returns the lines of a scene's card. */
function describeScene(scene) {
  const formatArea = (label, km2) => km2 >= 0.05 && `${formatNumber(km2, 1)} km² ${label}`;
  const rejections = Object.entries(scene.turned_down).map(([reason, count]) => `${formatNumber(count)} as ${reason.replaceAll("_", " ")}`);
  const duplicateCount = duplicatesByScene.get(scene)?.length;
  return [
    joinPhrases(`${formatNumber(100 * scene.scanned_share)}% observed`, formatArea("scanned", scene.scanned_km2),
      formatArea("cloud", scene.cloud_km2), formatArea("land", scene.land_km2), formatArea("no data", scene.no_data_km2)),
    joinPhrases(scene.sea_clutter && `Sea ${scene.sea_clutter}`, `vessels under ${formatDetectionLimit([scene])} are too small to see`),
    scene.ais && `AIS, for the whole scene: ${scene.ais}`,
    duplicateCount && `${formatCount(duplicateCount, "detection")} here counted under an overlapping scene`,
    rejections.length && `Rejected, and listed in rejected.parquet: ${rejections.join(", ")}`,
    !scene.isGeoreferenced && "It has no position, so it is shown on its own",
    !getAttachment(scene)?.overview && "The page has no room for its image",
    scene.warning,
    joinPhrases(scene.sensor, `model ${scene.model}`),
  ].filter(Boolean);
}

function createSceneCard(scene, rows, onOpen) {
  if (!scene.isCompleted) {
    const text = createElement("div", "", createElement("b", "", scene.scene), createElement("p", "", `Not scanned: ${scene.reason}`));
    return createElement("li", "card failed", text);
  }
  const { vessels, fixed } = countRows(rows);
  const summary = joinPhrases(formatCount(vessels, "vessel"), fixed && formatCount(fixed, "fixed object"), formatTime(scene));
  const lines = describeScene(scene).map((line) => createElement("p", "", line));
  const text = createElement("div", "", createButton("title", null, scene.scene), createElement("p", "summary", summary), ...lines);
  return createCard("scene", () => onOpen(scene), text);
}

function fillList(items, createItemCard, emptyMessage) {
  const list = getElement("list");
  const appendPage = () => {
    const start = list.childElementCount;
    list.append(...items.slice(start, start + PAGE_SIZE).map(createItemCard));
    const listedCount = list.childElementCount;
    getElement("more").hidden = listedCount >= items.length;
    getElement("list-status").textContent = items.length ? `${formatNumber(listedCount)} of ${formatNumber(items.length)} listed` : emptyMessage;
  };
  list.replaceChildren();
  getElement("scroller").scrollTop = 0;
  getElement("more").onclick = appendPage;
  appendPage();
}

function renderList(tab, selection, { search = "" }, onOpenRow, onOpenScene) {
  for (const button of getElement("tabs").children) {
    button.setAttribute("aria-pressed", button.value === tab);
    button.lastChild.textContent = formatNumber(selection[button.value].length);
  }
  getElement("downloads").hidden = tab === "scenes";
  if (tab !== "scenes") {
    const emptyMessage = detections.length || tab !== "detections" ? "Nothing passes these filters." : "Nothing was detected.";
    fillList(selection[tab], (row) => createRowCard(row, onOpenRow), emptyMessage);
    return;
  }
  const rowsByScene = Map.groupBy(selection.sightings, (row) => row.source);
  const query = search.trim().toLowerCase();
  const matchingScenes = selection.scenes.filter((scene) => rowsByScene.has(scene) || scene.scene.toLowerCase().includes(query));
  fillList(matchingScenes, (scene) => createSceneCard(scene, rowsByScene.get(scene) ?? [], onOpenScene), "No scene to show.");
}
