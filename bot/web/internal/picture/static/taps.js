// A double tap must play once, even if the referee has answered the first tap so
// quickly that there is something new under the finger.

import { distance } from "./geometry.js";

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 32;

/** @type {{at: import("./geometry.js").Point, time: number}} */
let last = { at: [0, 0], time: -Infinity };

/**
 * Reports whether an event follows too closely on a press in the same place.
 * @param {Event} event
 */
export function isSecondTap(event) {
  return event.timeStamp - last.time < DOUBLE_TAP_MS && distance(placeOf(event), last.at) < SAME_PLACE_PX;
}

/**
 * Notes the event that makes a press, and marks an element as busy until the
 * press has been answered and the same place can be pressed again.
 * @param {Event} event
 * @param {Element} element
 * @param {Promise<unknown>} answered
 */
export async function notePress(event, element, answered) {
  const press = (last = { at: placeOf(event), time: event.timeStamp });
  latest.set(element, press);
  element.ariaBusy = "true";
  await Promise.allSettled([answered, new Promise((done) => setTimeout(done, DOUBLE_TAP_MS))]);
  if (latest.get(element) === press) element.ariaBusy = null;
}

/** @type {WeakMap<Element, object>} */
const latest = new WeakMap();

/**
 * All presses by keyboard count as made in one place.
 * @param {Event} event
 * @returns {import("./geometry.js").Point}
 */
function placeOf(event) {
  const pointed = event instanceof MouseEvent && (event.type !== "click" || event.detail > 0);
  return pointed ? [event.clientX, event.clientY] : [-SAME_PLACE_PX, -SAME_PLACE_PX];
}
