// The detail dialog: one vessel's crop in its surroundings, and all its attributes.
"use strict";
const DEFAULT_DETAIL_SIDE_PX = 200; // In source pixels, for a row without a crop.
const POSITION_RING_PX = 48;
let detailView = null;

async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy"); // Pages served over plain HTTP have no Clipboard API. This copies the selection.
  }
}

function createCopyablePosition(position, time) {
  const value = createElement("span", "copyable", createElement("span", "", position), " ", createElement("span", "", `at ${time}`));
  const button = createButton("copy", async () => {
    getSelection().selectAllChildren(value);
    button.textContent = (await copyToClipboard(`${position} at ${time}`)) ? "Copied" : "Selected";
  }, "Copy");
  return createElement("span", "position", value, button);
}

function describeImage(row) {
  if (row.category === "left") return `The position on ${row.date}, when the vessel was not found there.`;
  if (getCrop(row)) return null;
  if (row.isDetection) return "The page has no room for its close-up.";
  return getOverview(row.source) ? "From the scene's overview, which may be too coarse for a small boat. The source imagery was not read." : "The page has no room for it.";
}

function describeEncounter(row) {
  const others = rowsByEncounter.get(row.encounter_id).filter((other) => other !== row);
  return `${row.encounter_id}: beside ${others.map((other) => joinPhrases(other.id, formatName(other), formatSize(other))).join("; ")}`;
}

/** Returns the dialog's values by label. A falsy value is not shown. */
function describeRow(row) {
  const time = formatSightingTime(row);
  const hasCoordinates = row.lon !== null;
  return {
    "Decimal degrees": hasCoordinates && createCopyablePosition(formatDecimalDegrees(row), time),
    "Degrees, minutes": hasCoordinates && createCopyablePosition(formatDegreesMinutes(row), time),
    Position: !hasCoordinates && createCopyablePosition(formatPosition(row), time),
    Size: joinPhrases(formatSize(row), Number.isFinite(row.axis_deg) && `axis ${formatNumber(row.axis_deg)}°`),
    Motion: formatMotion(row),
    Identity: joinPhrases(row.ship_type, row.flag, row.mmsi && `MMSI ${row.mmsi}`, row.imo && `IMO ${row.imo}`),
    "First seen here": hasData.history && row.first_seen,
    "Fixed object": row.persistent && formatFixedObjectDates(row),
    "Side by side": row.encounter_id && describeEncounter(row),
    Distance: formatShoreDistance(row),
    Id: row.id,
    Score: row.score?.toFixed(2),
    Scene: row.scene,
    Image: describeImage(row),
  };
}

function hideDetail() {
  detailView?.remove();
  detailView = null;
  getElement("detail").close();
}

function createDetailView(row) {
  const view = new MapView(getElement("close-up"), row.source.isGeoreferenced ? null : row.source, {
    drawBackground(viewport) {
      const imagedScenes = drawScenes(viewport, [row.source]);
      drawCrop(viewport, row);
      const gain = Number(getElement("contrast").value);
      if (gain > 1) stretchContrast(viewport.context, gain);
      return imagedScenes;
    },
    drawForeground(viewport) {
      if (!getElement("show-box").checked) return;
      if (row.isDetection) drawOutline(viewport, row);
      else {
        // A symbol would cover the pixels that the view is meant to show.
        viewport.traceCircle(viewport.worldToScreen(row.point), POSITION_RING_PX);
        strokeWithHalo(viewport.context, CATEGORIES[row.category].colour, 1.25);
      }
    },
  });
  view.map.keyboard.disable(); // The arrow keys step through the list.
  view.zoomToRow(row, getCrop(row)?.width ?? DEFAULT_DETAIL_SIDE_PX);
  return view;
}

/** Opens the dialog for `row`. The previous and next buttons call `onOpen` with its neighbour in `rows`. */
function showDetail(row, rows, onOpen) {
  const index = rows.indexOf(row);
  const attributes = Object.entries(describeRow(row)).filter(([, value]) => value);
  getElement("detail-title").textContent = formatName(row) || `${row.persistent ? "Fixed object" : "Vessel"}, ${formatSize(row)}`;
  getElement("detail-tags").replaceChildren(createTags(row));
  getElement("attributes").replaceChildren(...attributes.flatMap(([label, value]) => [createElement("dt", "", label), createElement("dd", "", value)]));
  getElement("detail-index").textContent = `${formatNumber(index + 1)} of ${formatNumber(rows.length)}`;
  for (const [id, neighbour] of [["previous", rows[index - 1]], ["next", rows[index + 1]]]) {
    Object.assign(getElement(id), { disabled: !neighbour, onclick: () => onOpen(neighbour) });
  }
  if (!getElement("detail").open) getElement("detail").showModal();
  detailView?.remove();
  detailView = createDetailView(row);
}

getElement("show-box").onchange = () => detailView.redrawForeground();
getElement("contrast").oninput = () => detailView.redraw();
addEventListener("keydown", ({ key, altKey, metaKey, target }) => {
  const buttonId = { ArrowLeft: "previous", ArrowRight: "next" }[key];
  if (buttonId && getElement("detail").open && !altKey && !metaKey && target.type !== "range") getElement(buttonId).click();
});
