// The totals, the coverage summary and the legend.
"use strict";

/** Returns the row count of each category and of each change, and the count of `vessels` without fixed objects. */
function countRows(rows) {
  const names = ["vessels", "arrived", "still_there", "first_look", ...Object.keys(CATEGORIES)];
  const counts = Object.fromEntries(names.map((name) => [name, 0]));
  for (const row of rows) {
    counts[row.category]++;
    if (!row.persistent) counts.vessels++;
    if (row.vesselChange) counts[row.vesselChange]++;
  }
  return counts;
}

function createTotal(name, value) {
  return Object.assign(createElement("b", "", formatNumber(value, value < 10 ? 1 : 0)), { id: `total-${name}` });
}

function renderTotals(selection) {
  const counts = countRows(selection.detections);
  const failedCount = selection.scenes.filter((scene) => !scene.isCompleted).length;
  const vesselNoun = selection.dates.size > 1 ? "vessel sighting" : "vessel"; // A ship at anchor counts once per date.
  const encounterCount = new Set(selection.detections.map((row) => row.encounter_id).filter(Boolean)).size;
  const createTile = (name, value, label) => createElement("div", name, createTotal(name, value), createElement("span", "", label));
  getElement("totals").replaceChildren(...[
    createTile("vessels", counts.vessels, pluralize(counts.vessels, vesselNoun)),
    hasData.ais && createTile("unmatched", counts.unmatched, "no AIS match"),
    hasData.ais && createTile("matched", counts.matched, "matched"),
    counts.no_coverage && createTile("no_coverage", counts.no_coverage, "no AIS coverage"),
    hasData.history && createTile("arrived", counts.arrived, "arrived"),
    hasData.history && createTile("still_there", counts.still_there, "still there"),
    hasData.history && counts.first_look && createTile("first_look", counts.first_look, "first observed"),
    hasData.history && createTile("left", selection.left.length, "left"),
    hasData.encounters && createTile("encounters", encounterCount, pluralize(encounterCount, "encounter")),
    hasData.fixed && createTile("fixed", counts.fixed, pluralize(counts.fixed, "fixed object")),
    hasData.undetected && createTile("undetected", selection.undetected.length, "AIS only"),
    failedCount && createTile("failed", failedCount, `${pluralize(failedCount, "scene")} failed`),
  ].filter(Boolean));
}

/** Names the dates that a single selected date was compared with. Cloud and coverage make them differ by position. */
function describeComparison(selection) {
  if (!hasData.history || selection.dates.size !== 1) return "";
  const rows = [...selection.detections.filter((row) => row.vesselChange), ...selection.left];
  const comparedDates = [...new Set(rows.map((row) => row.last_look).filter(Boolean))].sort().reverse();
  if (!comparedDates.length) return rows.length && rows.every((row) => row.vesselChange === "first_look") ? "No earlier clear observation to compare with" : "";
  const [latest, ...earlier] = comparedDates;
  const earlierDates = earlier.length > 2 ? `dates back to ${earlier.at(-1)}` : earlier.join(" or ");
  return `Compared with ${latest}${earlier.length ? `, or with ${earlierDates} where that was the last clear observation` : ""}`;
}

function formatDetectionLimit(selectedScenes) {
  const lengths = [...new Set(selectedScenes.map((scene) => scene.min_detectable_length_m).filter(Boolean).map(Math.round))];
  if (!lengths.length) return "3 pixels";
  if (lengths.length === 1) return `${lengths[0]} m`;
  return `${Math.min(...lengths)} to ${Math.max(...lengths)} m, by scene,`;
}

function renderCoverage(selection) {
  const selectedScenes = selection.scenes.filter((scene) => scene.isCompleted);
  const sumField = (field) => selectedScenes.reduce((sum, scene) => sum + scene[field], 0);
  const scannedKm2 = sumField("scanned_km2");
  const cloudKm2 = sumField("cloud_km2");
  const omissionWarning = ` The page has no room for the oldest ${formatCount(data.omittedSceneCount, "scene")}, which no total includes.`;
  getElement("coverage").replaceChildren(...[
    [createTotal("scenes", selectedScenes.length), ` ${pluralize(selectedScenes.length, "scene")}`],
    scannedKm2 ? [", ", createTotal("scanned_km2", scannedKm2), " km² observed"] : [],
    cloudKm2 >= 0.05 ? [", ", createTotal("cloud_km2", cloudKm2), " km² under cloud"] : [],
    `. Vessels under ${formatDetectionLimit(selectedScenes)} are too small to see.`,
    selection.dates.size > 1 ? " Newer scenes lie over older." : [],
    data.omittedSceneCount ? createElement("b", "", omissionWarning) : [],
  ].flat());
}

function renderLegend() {
  const createSymbolEntry = (label, exampleRow) => {
    const canvas = createElement("canvas", "");
    drawSymbol(new Viewport(canvas, { width: 20, height: 20 }), { heading_deg: null, axis_deg: 45, ...exampleRow }, [10, 10]);
    return createElement("span", "", canvas, label);
  };
  const createSwatchEntry = (label, className) => createElement("span", "", createElement("i", className), label);
  const usedCategories = new Set([...detections, ...undetected, ...departed].map((row) => row.category));
  const categories = Object.keys(CATEGORIES).filter((category) => usedCategories.has(category));
  getElement("legend").replaceChildren(...[
    ...categories.map((category) => createSymbolEntry(CATEGORIES[category].label, { category })),
    detections.some((row) => row.heading_deg !== null) && createSymbolEntry("Heading known", { category: categories[0], heading_deg: 45 }),
    hasData.history && createSymbolEntry("Still there", { category: "vessel", vesselChange: "still_there" }),
    createSwatchEntry("Not observed", "unobserved"),
    createSwatchEntry("Cloud", "cloud"),
    createSwatchEntry("Land", "land"),
    createSwatchEntry("Scene, image not shown", "footprint"),
    data.aoiRings && createSwatchEntry("Area of interest", "aoi"),
  ].filter(Boolean));
}
