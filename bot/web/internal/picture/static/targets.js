// The targets of a picture, as buttons that a keyboard and a screen reader can reach.

import { arrows, distance, middle, outline, placeToward, shape } from "./geometry.js";

/** @typedef {import("./geometry.js").Target} Target */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{target: Target, element: SVGElement, at: Point}} Button */

/** Tab stops at one of the targets, and the arrow keys lead to the others. */
export class TargetLayer {
  element = shape("g");

  /** @type {Button[]} */
  #buttons = [];

  /** @type {Point} where the keyboard was last */
  #place = [0, 0];

  /**
   * @param {object} on
   * @param {(target: Target, event: Event) => void} on.press by keyboard or screen reader
   * @param {(target: Target | undefined) => void} on.focus
   */
  constructor(on) {
    /** @param {Event} event */
    const buttonOf = (event) => this.#buttons.find((b) => b.element.contains(/** @type {Node} */ (event.target)));
    this.element.addEventListener("focusin", (event) => {
      const button = buttonOf(event);
      if (!button) return;
      this.#stopAt(button);
      this.#place = button.at;
      if (button.element.matches(":focus-visible")) on.focus(button.target);
    });
    this.element.addEventListener("focusout", () => on.focus(undefined));
    this.element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button) on.press(button.target, event);
    });
    this.element.addEventListener("keydown", (event) => {
      const button = buttonOf(event);
      if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) on.press(button.target, event);
      } else if (arrows[event.key]) {
        this.#beside(button, event.key).element.focus();
      } else {
        return;
      }
      event.preventDefault();
    });
  }

  /** @param {Target[]} targets */
  show(targets) {
    /** @type {Map<string, Button>} */
    const byName = new Map();
    for (const target of targets) {
      const button = byName.get(target.name) ?? {
        target,
        at: middle(target.points),
        element: shape("g", { class: "picture-target", role: "button", tabindex: -1, "aria-label": target.label, "data-name": target.name }),
      };
      button.element.append(shape("path", { d: outline(target.points), "stroke-width": 2 * (target.radius ?? 0) }));
      byName.set(target.name, button);
    }
    this.#buttons = [...byName.values()];
    this.element.replaceChildren(...this.#buttons.map((b) => b.element));
    const [nearest] = [...this.#buttons].sort((a, b) => distance(a.at, this.#place) - distance(b.at, this.#place));
    this.#stopAt(nearest);
  }

  /** @param {Target | undefined} target is lit with all that it includes */
  light(target) {
    const lit = new Set([target?.name]);
    for (const name of lit) {
      for (const included of this.#buttons.find((b) => b.target.name === name)?.target.includes ?? []) lit.add(included);
    }
    for (const b of this.#buttons) b.element.classList.toggle("lit", lit.has(b.target.name));
  }

  /** @param {Button | undefined} button */
  #stopAt(button) {
    for (const b of this.#buttons) b.element.tabIndex = b === button ? 0 : -1;
  }

  /**
   * Left and right go through all the targets in turn, so that none is out of
   * reach. Up and down go by the picture.
   * @param {Button} from
   * @param {string} key
   */
  #beside(from, key) {
    const [across, down] = arrows[key] ?? [0, 0];
    const line = (/** @type {Button} */ b) => Math.round(b.at[1] / LINE_HEIGHT);
    const all = [...this.#buttons].sort((a, b) => line(a) - line(b) || a.at[0] - b.at[0]);
    if (across) return all[(all.indexOf(from) + across + all.length) % all.length];
    const places = all.map((b) => b.at);
    return all[placeToward(places, from.at, [0, down])] ?? from;
  }
}

/** Targets whose heights in the picture round alike count as one line. */
const LINE_HEIGHT = 24;
