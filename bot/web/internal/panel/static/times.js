// Keeps each <time> on the page worded as the time from now.

const format = new Intl.RelativeTimeFormat(document.documentElement.lang || undefined, { numeric: "auto" });

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]];

function reword() {
  for (const time of document.querySelectorAll("time")) {
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
    if (Number.isNaN(seconds)) continue;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 1.5 * size) ?? ["second", 1];
    const words = format.format(Math.round(seconds / size), unit);
    if (time.textContent !== words) time.textContent = words;
  }
}

reword();
setInterval(reword, 1000);
new MutationObserver(reword).observe(document.body, { childList: true, subtree: true });
