// Formats numbers, positions, times and vessel attributes as text.
"use strict";
const NUMBER_FORMATS = [0, 1].map((digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }));
const formatNumber = (value, digits = 0) => NUMBER_FORMATS[digits].format(value);
const pluralize = (count, noun) => (count === 1 ? noun : `${noun}s`);
const formatCount = (count, noun) => `${formatNumber(count)} ${pluralize(count, noun)}`;
const joinPhrases = (...phrases) => phrases.filter(Boolean).join(" · ");
const formatDecimalDegrees = ({ lon, lat }) => `${lat.toFixed(5)}, ${lon.toFixed(5)}`;
const formatName = (row) => row.ship_name || row.name || (row.mmsi && `MMSI ${row.mmsi}`);

function formatDegreesMinutes({ lon, lat }) {
  const formatAngle = (angle, degreeDigits, hemispheres) => {
    const milliminutes = Math.round(Math.abs(angle) * 60000); // Rounding first prevents 59.9996' from printing as 60.000'.
    const degrees = String(Math.floor(milliminutes / 60000)).padStart(degreeDigits, "0");
    const minutes = ((milliminutes % 60000) / 1000).toFixed(3).padStart(6, "0");
    return `${degrees}°${minutes}'${hemispheres[angle < 0 ? 1 : 0]}`;
  };
  return `${formatAngle(lat, 2, "NS")} ${formatAngle(lon, 3, "EW")}`;
}

function formatTime({ acquired }) {
  if (!acquired) return "time unknown";
  return acquired.length > 10 ? `${acquired.slice(0, 19).replace("T", " ")} UTC` : acquired;
}

/** Returns when the vessel was at the row's position. For one that left, that is before the row's scene was acquired. */
const formatSightingTime = (row) => (row.category === "left" ? `last sighting, ${row.last_look}` : formatTime(row.source));

function formatPosition(row) {
  return row.lon === null ? `pixel ${row.pixel.map(Math.round).join(", ")}` : formatDecimalDegrees(row);
}

function formatSize(row) {
  if (!row.isDetection && !row.length_m) return "length unknown";
  if (!row.isDetection) return `${formatNumber(row.length_m)} m${row.category === "undetected" ? " by AIS" : ""}`;
  if (row.length_m === null) return `${formatNumber(row.lengthPx)} pixels long`;
  return `${formatNumber(row.length_m)} × ${formatNumber(row.width_m)} m`;
}

function formatShoreDistance({ shore_distance_m: metres, near_shore: isNearShore }) {
  if (!Number.isFinite(metres)) return isNearShore && "near the shore";
  return `${metres < 1000 ? `${formatNumber(metres)} m` : `${formatNumber(metres / 1000, 1)} km`} from shore`;
}

/** Names the date that the row was compared with. */
function formatChange(row) {
  if (row.category === "left") return `Left since ${row.last_look}`;
  if (row.vesselChange === "arrived") return row.last_look ? `Arrived since ${row.last_look}` : "Arrived";
  if (row.vesselChange === "still_there") return row.last_look ? `Also here on ${row.last_look}` : "Still there";
  return row.vesselChange && "First observation";
}

function formatMotion(row) {
  if (row.moving === null || row.moving === undefined) return null;
  const isFromAis = row.motion_from === "ais";
  if (!row.moving) return isFromAis ? "stationary by AIS" : "stationary (no wake)";
  const heading = row.heading_deg !== null && `towards ${formatNumber(row.heading_deg)}°`;
  const speed = row.speed_kn && `at ${formatNumber(row.speed_kn, 1)} kn`;
  return ["moving", heading, speed, isFromAis ? "by AIS" : "by its wake"].filter(Boolean).join(" ");
}
