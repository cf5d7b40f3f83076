// Counts the players' clocks down. The server alone decides when one has run out.

const HURRY_MS = 20_000;
const DAY_S = 86_400;

const days = new Intl.NumberFormat(document.documentElement.lang || undefined, { style: "unit", unit: "day", unitDisplay: "narrow" });

/** How far the server's clock is ahead of this device's. */
let skew = 0;

/** @param {number} serverNow */
export function setClocks(serverNow) {
  skew = serverNow - Date.now();
  tick();
}

function tick() {
  for (const clock of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".seat-clock"))) {
    const { deadline, left } = clock.dataset;
    const ms = Math.max(0, deadline ? Number(deadline) - Date.now() - skew : Number(left));
    const text = face(Math.ceil(ms / 1000));
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("hurry", Boolean(deadline) && ms < HURRY_MS);
  }
}

/** @param {number} seconds */
function face(seconds) {
  if (seconds >= 2 * DAY_S) return days.format(Math.round(seconds / DAY_S));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

setInterval(tick, 200);
