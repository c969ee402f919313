// Saves the filtered rows as CSV or GeoJSON, with the columns of their source table.
"use strict";
const FORMULA_PATTERN = /^(\s*[=+\-@]|[\t\r])/; // The same pattern as in infra.io.tables.
const OBJECT_URL_LIFETIME_MS = 60e3;

/** Prefixes an apostrophe to text that a spreadsheet would run as a formula. */
function formatCsvCell(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "string") return value ?? "";
  // Text is always quoted, because a spreadsheet that splits at semicolons would otherwise start a new cell at one.
  return `"${FORMULA_PATTERN.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function encodeCsv(rows, columns) {
  const records = rows.map((row) => columns.map((name) => formatCsvCell(row[name])));
  return [columns, ...records].map((cells) => `${cells.join(",")}\r\n`);
}

function encodeGeojson(rows, columns) {
  const geometries = JSON.parse(getElement("geometries").textContent);
  const features = rows.map((row, index) => {
    const geometry = row.isDetection ? JSON.parse(geometries[row.index]) : { type: "Point", coordinates: [row.lon, row.lat] };
    const properties = Object.fromEntries(columns.map((name) => [name, row[name]]));
    return `${index ? "," : ""}\n${JSON.stringify({ type: "Feature", id: row.id ?? row.key, geometry, properties })}`;
  });
  return ['{"type":"FeatureCollection","features":[', ...features, "\n]}\n"];
}

/** `tableName` is the key in `data` of the table that `rows` belong to. `format` is "csv" or "geojson". */
function downloadRows(tableName, rows, format) {
  const [encode, type] = format === "csv" ? [encodeCsv, "text/csv"] : [encodeGeojson, "application/geo+json"];
  const href = URL.createObjectURL(new Blob(encode(rows, Object.keys(data[tableName].columns)), { type }));
  Object.assign(createElement("a", ""), { href, download: `${tableName}-filtered.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}
