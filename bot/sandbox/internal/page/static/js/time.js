// Shows moments in the reader's own time zone.

import { el } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} The styles of <t:unix:style>. */
const styles = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const units = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];
const relative = new Intl.RelativeTimeFormat("en");

/** @param {Date} date */
function fromNow(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return relative.format(Math.round(seconds / length), unit);
}

/**
 * @param {Date} date
 * @param {string} style One of the styles above, or R for "in 5 minutes", which keeps up to date.
 */
export function time(date, style) {
  return el(
    "time",
    { dateTime: date.toISOString(), title: date.toLocaleString(undefined, styles.F), className: style === "R" ? "relative" : "" },
    style === "R" ? fromNow(date) : date.toLocaleString(undefined, styles[style]),
  );
}

setInterval(() => {
  for (const element of document.querySelectorAll("time")) {
    if (!element.classList.contains("relative")) continue;
    const text = fromNow(new Date(element.dateTime));
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);
