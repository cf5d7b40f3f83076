// Previews a setup as it is changed, and starts the game.

import { sheet } from "../../classpage/static/page.js";
import { fieldsOf } from "../../forms/static/fields.js";
import { parse } from "../../panel/static/html.js";
import { get, path } from "../../site/static/site.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("play"));
const choices = /** @type {HTMLElement} */ (document.getElementById("setup"));
const problem = /** @type {HTMLElement} */ (document.getElementById("setup-problem"));
const chosen = /** @type {HTMLInputElement} */ (form.elements.namedItem("game"));

/** Spells out the setup that the fields hold. */
function spell() {
  const fields = [.../** @type {NodeListOf<HTMLInputElement>} */ (choices.querySelectorAll("input, select"))];
  const words = fields.filter((field) => field.value.trim()).map(({ value, dataset }) => (dataset.option ? `${dataset.option}=${value}` : value));
  return choices.querySelector("[data-whole]") ? words.join(" ") : [form.dataset.game, ...words].join(" ");
}

/**
 * @param {string} setup
 * @param {boolean} typed Whether the fields hold it already, and must be left alone.
 */
async function preview(setup, typed) {
  chosen.value = setup;
  const answer = await get(`${path("/setup")}?${new URLSearchParams({ setup })}`).catch(() => null);
  if (!answer || chosen.value !== setup) return; // starting the game will say what is wrong
  problem.hidden = !answer.problem;
  problem.replaceChildren(...parse(answer.problem ?? "").childNodes);
  for (const [name, html] of Object.entries(answer.parts ?? {})) {
    const part = document.querySelector(`[data-part="${name}"]`);
    if (part !== choices || !typed) part?.replaceChildren(...parse(html).childNodes);
  }
  for (const button of choices.querySelectorAll("button")) {
    button.ariaPressed = String(button.classList.toggle("primary", button.dataset.setup === answer.setup));
    if (!typed && button.ariaPressed === "true") button.focus();
  }
  if (answer.setup) history.replaceState(null, "", `?${new URLSearchParams({ setup: answer.setup })}`);
}

/** Shows only the fields that bear on who is to be played with. */
function showFields() {
  const partner = fieldsOf(form).get("with") ?? "";
  for (const fields of form.querySelectorAll("fieldset")) {
    fields.hidden = fields.disabled = fields.dataset.with?.includes(partner) === false;
  }
}

choices.addEventListener("input", () => preview(spell(), true));
choices.addEventListener("click", ({ target }) => target instanceof HTMLElement && target.dataset.setup && preview(target.dataset.setup, false));
form.addEventListener("change", showFields);
addEventListener("pageshow", showFields);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = fieldsOf(form);
  if (fields.get("with") === "anyone") fields.set("open", "true");
  problem.hidden = true;
  sheet.send(path(fields.get("first") === "contest" ? "/do/contest" : "/do/play"), fields, form);
});
