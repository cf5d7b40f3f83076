// The buttons and selects under a message.

/** @import {Control, Labelled} from "./types.js" */
/** @typedef {(customId: string, values: string[]) => Promise<unknown>} Press Resolves once the bot has answered. */

import { button, el } from "./dom.js";
import { link } from "./markdown.js";

const buttonStyles = ["", "primary", "secondary", "success", "danger"];

/**
 * @param {{components: Control[]}[]} rows
 * @param {Press} press
 */
export function controls(rows, press) {
  const row = (/** @type {Control[]} */ list) => el("div", { className: "row" }, ...list.flatMap((c) => control(c, press)));
  return el("div", { className: "controls" }, ...rows.map((r) => row(r.components)));
}

/** @param {Labelled} thing */
function caption(thing) {
  return [thing.emoji?.name, thing.label].filter(Boolean).join(" ");
}

/**
 * @param {Control} c
 * @param {Press} press
 * @returns {HTMLElement[]}
 */
function control(c, press) {
  /** @type {(from: HTMLElement, values: string[]) => Promise<void>} */
  const send = async (from, values) => {
    if (from.ariaBusy) return;
    from.ariaBusy = "true";
    await press(c.custom_id ?? "", values);
    from.ariaBusy = null;
  };
  if (c.url) return [Object.assign(link(c.url, `${caption(c)} ↗`), { className: "button secondary" })];
  if (c.options) return select(c, send);
  const element = button(c.label ?? caption(c), { className: buttonStyles[c.style ?? 2], disabled: !!c.disabled }, caption(c));
  element.onclick = () => send(element, []);
  return [element];
}

/**
 * A select of one value is sent when it changes; one of several has a button.
 * @param {Control} c
 * @param {(from: HTMLElement, values: string[]) => Promise<void>} send
 */
function select(c, send) {
  const prompt = c.placeholder ?? "Make a choice";
  const multiple = (c.max_values ?? 1) > 1;
  const options = (c.options ?? []).map((o) => {
    const option = el("option", { value: o.value, defaultSelected: !!o.default }, caption(o), o.description && ` · ${o.description}`);
    option.dataset.label = o.label;
    return option;
  });
  const preset = options.some((o) => o.defaultSelected);
  const blank = el("option", { hidden: true, defaultSelected: !preset }, prompt);
  const element = el("select", { multiple, disabled: !!c.disabled, ariaLabel: prompt }, !multiple && blank, ...options);
  const pick = async () => {
    await send(element, options.filter((o) => o.selected).map((o) => o.value));
    for (const option of element.options) option.selected = option.defaultSelected;
  };
  if (multiple) return [element, button("Choose", { className: "secondary", disabled: element.disabled, onclick: pick })];
  element.onchange = pick;
  return [element];
}
