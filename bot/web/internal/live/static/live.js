// Keeps a page up to date, through a stream of events from the server.

import { t } from "../../site/static/site.js";

/** The server says something three times in so long, so silence means a dead connection. */
const SILENCE_MS = 30_000;
const LONGEST_PAUSE_MS = 4000;

/**
 * Follows a stream for as long as the page is in view. Each connection starts
 * with an event, so nothing that happened in between is missed.
 * @param {string} url
 * @param {(data: any) => unknown} onEvent
 */
export function follow(url, onEvent) {
  let following = new AbortController();
  const stop = () => following.abort();
  const restart = () => {
    stop();
    following = new AbortController();
    // A browser has few connections to a host, so a hidden tab lets go of its own.
    if (!document.hidden) keepReading(url, onEvent, following.signal);
  };
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  addEventListener("offline", restart);
  addEventListener("pageshow", (event) => event.persisted && restart());
  addEventListener("pagehide", stop);
  restart();
}

/**
 * @param {string} url
 * @param {(data: any) => unknown} onEvent
 * @param {AbortSignal} signal
 */
async function keepReading(url, onEvent, signal) {
  for (let failures = 0; !signal.aborted; failures++) {
    if (failures > 1) showOffline(true);
    if (failures > 0) await pause(failures);
    try {
      for await (const data of events(url, signal)) {
        failures = 0;
        showOffline(false);
        deliver(onEvent, data);
      }
    } catch (error) {
      if (error instanceof Unwelcome) return location.reload();
    }
  }
}

/**
 * A fault in the page is reported, and not mistaken for a lost connection.
 * @param {(data: any) => unknown} onEvent
 * @param {string} data
 */
function deliver(onEvent, data) {
  queueMicrotask(() => {
    onEvent(JSON.parse(data));
    document.dispatchEvent(new Event("referee:changed"));
  });
}

/**
 * Waits longer after each failure, and unevenly, so that a class does not come back all at once.
 * @param {number} failures
 */
export function pause(failures) {
  const ms = Math.min(LONGEST_PAUSE_MS, 125 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((done) => setTimeout(done, ms));
}

/** The visitor may no longer see this page. Loading it again will say why. */
class Unwelcome extends Error {}

/**
 * Yields the data of each event of one connection. EventSource would not say why one failed.
 * @param {string} url
 * @param {AbortSignal} signal
 */
async function* events(url, signal) {
  const connection = new AbortController();
  const close = () => connection.abort();
  let watchdog = setTimeout(close, SILENCE_MS);
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, { signal: connection.signal, cache: "no-store", headers: { "Referee-Person": document.body.dataset.person ?? "" } });
    if ([401, 403, 404].includes(response.status) || response.redirected) throw new Unwelcome();
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unread = "", chunk; !(chunk = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
      const blocks = (unread + chunk.value).split("\n\n");
      unread = blocks.pop() ?? "";
      yield* blocks.filter((block) => block.startsWith("data:")).map((block) => block.slice("data:".length));
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", close);
    close();
  }
}

const banner = Object.assign(document.createElement("div"), { className: "offline", role: "status" });
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("live.css", import.meta.url).href }));
document.body.append(banner);

/** @param {boolean} offline */
export function showOffline(offline) {
  const text = offline ? t("You are offline. Nothing is lost. Trying again…") : "";
  if (banner.textContent !== text) banner.textContent = text;
}
