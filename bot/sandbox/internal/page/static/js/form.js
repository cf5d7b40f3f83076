// Forms, shown as dialogs.

/** @import {Input} from "./types.js" */

import { Refusal } from "./api.js";
import { button, el } from "./dom.js";

/**
 * Opens a form, which stays open, with what was typed, until it is cancelled or
 * submit succeeds.
 * @param {string} title
 * @param {Input[]} inputs
 * @param {(values: string[]) => Promise<unknown>} submit
 */
export function openForm(title, inputs, submit) {
  const fields = inputs.map(({ paragraph, required, minLength, maxLength, placeholder = "", value = "" }) =>
    el(paragraph ? "textarea" : "input", { required, minLength, maxLength, placeholder, value, autocomplete: "off" }),
  );
  const problem = el("p", { className: "failed", role: "alert", hidden: true });
  const form = el(
    "form",
    {},
    el("h2", {}, title),
    ...inputs.map((input, i) => el("label", {}, el("span", {}, input.label, !input.required && " (optional)"), fields[i])),
    problem,
    el(
      "div",
      { className: "row" },
      button("Cancel", { className: "secondary", onclick: () => dialog.close() }),
      button("Submit", { className: "primary", type: "submit" }),
    ),
  );
  const dialog = el("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await submit(fields.map((field) => field.value));
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      problem.hidden = false;
    } finally {
      form.ariaBusy = null;
    }
  };
  document.body.append(dialog);
  dialog.showModal();
}
