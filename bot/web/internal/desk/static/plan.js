// Builds a plan a task at a time, and sends it in the notation that commands read.

import { sheet } from "../../classpage/static/page.js";
import { fieldsOf } from "../../forms/static/fields.js";
import { path, t } from "../../site/static/site.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const form = /** @type {HTMLFormElement} */ (byId("plan"));
const plans = /** @type {HTMLSelectElement} */ (byId("plans"));
const title = /** @type {HTMLInputElement} */ (form.elements.namedItem("title"));
const steps = byId("steps");
const { person } = document.body.dataset;

/** @param {Element} step */
function partsOf(step) {
  const [text, extension] = step.querySelectorAll("input");
  return { kind: /** @type {HTMLSelectElement} */ (step.querySelector("select")), text, extension };
}

/** @param {Element} step */
function explain(step) {
  const { kind, text } = partsOf(step);
  const { about = "", example = "" } = kind.selectedOptions[0].dataset;
  text.placeholder = example;
  text.setAttribute("list", `games-${kind.value}`);
  /** @type {HTMLElement} */ (step.querySelector("small")).textContent = about;
}

/** @param {string} written One step, in notation. */
function addStep(written) {
  steps.append(/** @type {HTMLTemplateElement} */ (byId("step")).content.cloneNode(true));
  const step = /** @type {Element} */ (steps.lastElementChild);
  const { kind, text, extension } = partsOf(step);
  /** @param {string} word */
  const cut = (word) => written.startsWith(`${word}:`) && ((written = written.slice(word.length + 1).trim()), true);
  extension.checked = cut("extension");
  kind.selectedIndex = Math.max(0, [...kind.options].findIndex((option) => cut(option.value)));
  text.value = written.replace(/^"(.*)"$/, (_, words) => words.replaceAll('""', '"'));
  explain(step);
  return text;
}

/** @param {string} plan */
function load(plan) {
  steps.replaceChildren();
  for (const step of plan.match(/(?:"[^"]*"|[^;\n])+/g) ?? [""]) addStep(step.trim());
}

function spell() {
  return [...steps.children].map(partsOf).map(({ kind, text, extension }) => {
    const words = "words" in kind.selectedOptions[0].dataset;
    return `${extension.checked ? "extension: " : ""}${kind.value}: ${words ? `"${text.value.replace(/["“”]/g, '""')}"` : text.value}`;
  }).join("; ");
}

/** Keeps the plan through a reload. */
function remember() {
  byId("plan-saved").hidden = true;
  history.replaceState({ person, plan: spell(), title: title.value }, "");
}

plans.addEventListener("change", () => {
  const chosen = plans.selectedOptions[0];
  load(chosen.value);
  title.value = chosen.value ? chosen.text : "";
  byId("saved").hidden = !chosen.dataset.delete;
});
byId("saved").addEventListener("click", () => {
  const control = plans.selectedOptions[0].dataset.delete ?? "";
  sheet.send(path("/press"), new URLSearchParams({ control }), form, (answer) => (answer.refused ? sheet.show(answer, form) : location.reload()));
});
byId("add").addEventListener("click", () => addStep("").focus());
steps.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && explain(/** @type {Element} */ (target.parentElement)));
steps.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const step = /** @type {Element} */ (target.closest("li"));
  if (target.dataset.edit === "raise") step.previousElementSibling?.before(step);
  else if (steps.childElementCount > 1) step.remove();
  (step.isConnected ? target : byId("add")).focus();
});
for (const event of ["input", "change", "click"]) form.addEventListener(event, remember);

byId("save").addEventListener("click", () => {
  title.setCustomValidity(title.value.trim() ? "" : t("Give the plan a title, to save it under."));
  const valid = [title, ...steps.querySelectorAll("input")].every((field) => field.reportValidity());
  title.setCustomValidity("");
  if (!valid) return;
  sheet.send(path("/do/plans"), new URLSearchParams({ name: title.value, games: spell() }), form, (answer) => {
    form.querySelector(".complaint")?.remove();
    if (answer.refused) sheet.show(answer, form);
    byId("plan-saved").hidden = Boolean(answer.refused);
  });
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = fieldsOf(form);
  fields.set("games", spell());
  sheet.send(form.action, fields, form, (answer) => (answer.shown ? location.assign(path("/")) : sheet.show(answer, form)));
});

const kept = history.state?.person === person ? history.state : { plan: "", title: "" };
load(kept.plan);
title.value = kept.title;
