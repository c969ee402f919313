// The filter form and the rows that pass it. Filters are stored in the URL fragment, so reload keeps them and Back undoes them.
"use strict";
const DAY_MS = 86400e3;
const RECENT_PERIODS_DAYS = [7, 30];
const filterForm = getElement("filters");
const newestDate = dates.findLast((date) => date !== UNDATED);
const computeAgeDays = (date) => (Date.parse(newestDate) - Date.parse(date)) / DAY_MS;
const getFilterFields = () => [...filterForm.elements].filter((field) => field.name);
const readUrlState = () => new URLSearchParams(location.hash.slice(1));

function initializeFilterForm() {
  getElement("class").append(...vesselClasses.map((name) => new Option(name, name)));
  for (const element of document.querySelectorAll("[data-needs]")) {
    if (!element.dataset.needs.split(" ").every((name) => hasData[name])) element.remove();
  }
  const periods = RECENT_PERIODS_DAYS.filter((days) => computeAgeDays(dates[0]) >= days);
  getElement("date").append(
    new Option(dates.length === 1 ? dates[0] : `All ${formatCount(dates.length, "date")}`, ""),
    ...periods.map((days) => new Option(`Newest ${days} days`, `${days}d`)),
    ...(dates.length > 1 ? dates.toReversed().map((date) => new Option(date, date)) : []),
  );
  getElement("dates").hidden = !dates.length;
}

/**
 * Applies `changes` to the URL fragment, in a new history entry unless `replace` is set. An empty value deletes its key.
 * `isDetailEntry` marks an entry that differs from the previous one only by the open dialog.
 */
function writeUrlState(changes, { replace = false, isDetailEntry = false } = {}) {
  const parameters = readUrlState();
  for (const [name, value] of Object.entries(changes)) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  history[replace ? "replaceState" : "pushState"]({ ...history.state, isDetailEntry }, "", `#${parameters}`);
}

function copyUrlStateToForm() {
  const parameters = readUrlState();
  for (const field of getFilterFields()) {
    const value = parameters.get(field.name) ?? field.defaultValue ?? "";
    if (field.value !== value) field.value = value;
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
}

/** Returns the non-default values by field name. They are read from the form, not the URL, so no hidden filter applies. */
function readActiveFilters() {
  const activeFields = getFilterFields().filter((field) => field.value !== (field.defaultValue ?? ""));
  return Object.fromEntries(activeFields.map((field) => [field.name, field.value]));
}

/** `dateFilter` is a date, or a number of days such as "7d". */
function matchesDateFilter(date, dateFilter) {
  return /^\d+d$/.test(dateFilter) ? computeAgeDays(date) < parseInt(dateFilter, 10) : date === dateFilter;
}

/** A whole id matches only its own row, or the row that it duplicates. Other text matches anywhere in `searchText`. */
function createSearchPredicate(text) {
  const query = text.trim().toLowerCase();
  const match = detectionsWithDuplicates.find((row) => row.id.toLowerCase() === query);
  if (!match) return (row) => row.searchText.includes(query);
  return (row) => row.id === (match.duplicate_of ?? match.id);
}

// Maps a field's value to a row predicate. As in SQL, a null value passes no predicate.
const PREDICATE_FACTORIES = {
  shortest: (metres) => (row) => row.length_m !== null && row.length_m >= Number(metres),
  longest: (metres) => (row) => row.length_m !== null && row.length_m <= Number(metres),
  search: createSearchPredicate,
  ais: (status) => (row) => (status === "mismatch" ? row.length_mismatch === true : row.ais_status === status),
  motion: (motion) => (row) => row.moving === (motion === "moving"),
  change: (change) => (row) => row.vesselChange === change,
  encounter: () => (row) => row.encounter_id !== null,
  class: (name) => (row) => row.vessel_class === name,
  kind: (kind) => (row) => Boolean(row.persistent) === (kind === "fixed"),
  score: (minScore) => (row) => row.score >= Number(minScore),
  shore: (km) => (row) => (isNaN(km) ? row.near_shore === (km === "near") : row.shore_distance_m >= 1000 * km),
};
const COMMON_FILTER_NAMES = ["shortest", "longest", "search"]; // The other filters need columns that only detections have.
const OFFSHORE_PRESET = { motion: "still", longest: "25", shore: "20", kind: hasData.fixed ? "vessels" : "" };

/** Returns `rows` with only the newest of each fixed object's sightings. */
function collapseFixedObjects(rows) {
  const passingRows = new Set(rows.filter((row) => row.persistent));
  const newestRows = new Set([...sightingsByFixedObject.values()].map((sightings) => sightings.findLast((row) => passingRows.has(row))));
  return rows.filter((row) => !row.persistent || newestRows.has(row));
}

/** Returns the dates, scenes and rows that pass the filters. The map, lists, totals and downloads all use this selection. */
function applyFilters({ date: dateFilter, ...filters }) {
  const selectedDates = new Set(dates.filter((date) => !dateFilter || matchesDateFilter(date, dateFilter)));
  const filterRows = (rows, filterNames) => {
    const predicates = filterNames.filter((name) => name in filters).map((name) => PREDICATE_FACTORIES[name](filters[name]));
    return rows.filter((row) => selectedDates.has(row.date) && predicates.every((predicate) => predicate(row)));
  };
  const sightings = filterRows(detections, Object.keys(PREDICATE_FACTORIES));
  return {
    dates: selectedDates,
    // A failed scene has no date, so it may belong to any.
    scenes: scenes.filter((scene) => !scene.isCompleted || selectedDates.has(scene.date)),
    sightings,
    detections: collapseFixedObjects(sightings),
    undetected: filterRows(undetected, COMMON_FILTER_NAMES),
    left: filterRows(departed, COMMON_FILTER_NAMES),
  };
}

/** Returns the date before (`offset` -1) or after (1) the selected date. If a period is selected, returns the newest date. */
function getAdjacentDate(offset) {
  if (dates.length < 2) return undefined;
  const index = dates.indexOf(getElement("date").value);
  return index < 0 ? newestDate : dates[index + offset];
}

function renderFilterState({ date, ...filters }) {
  const describeField = (field) => `${field.getAttribute("aria-label")}: ${field.selectedOptions?.[0].text ?? field.value}`;
  const activeFields = getFilterFields().filter((field) => field.name in filters);
  getElement("filter-summary").textContent = joinPhrases(...[getElement("date"), ...activeFields].map(describeField));
  getElement("toggle-filters").textContent = activeFields.length ? `Filters (${activeFields.length})` : "Filters";
  const isPresetActive = Object.entries(OFFSHORE_PRESET).every(([name, value]) => (filters[name] ?? "") === value);
  getElement("offshore")?.setAttribute("aria-pressed", isPresetActive);
  getElement("clear").disabled = !activeFields.length;
  getElement("min-score").value = Number(getElement("score").value).toFixed(2);
  getElement("earlier").disabled = !getAdjacentDate(-1);
  getElement("later").disabled = !getAdjacentDate(1);
  for (const field of getFilterFields()) field.classList.toggle("active", activeFields.includes(field));
}
