// Tells the user when something that they asked for has failed.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";

const notice = byId("notice", HTMLElement);
const compose = byId("compose", HTMLElement);
let running = 0;

const dismiss = () => (notice.hidden = true);
notice.onclick = dismiss;
compose.addEventListener("input", dismiss);

/**
 * Runs something that the user asked for, shows why if it is refused, and
 * reports whether it succeeded. The page is marked busy meanwhile.
 * @param {() => Promise<unknown>} task
 */
export async function attempt(task) {
  dismiss();
  running++;
  compose.ariaBusy = "true";
  try {
    await task();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice.textContent = error.message;
    notice.hidden = false;
    return false;
  } finally {
    if (--running === 0) compose.ariaBusy = null;
  }
}
