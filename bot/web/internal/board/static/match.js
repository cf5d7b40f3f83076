// The page of one match. The server says what to show; this sends it the presses.

import { follow } from "../../live/static/live.js";
import { morph, parse } from "../../panel/static/html.js";
import { Sheet } from "../../panel/static/panel.js";
import { PictureView } from "../../picture/static/picture.js";
import { isSecondTap, notePress } from "../../picture/static/taps.js";
import { path, Refused, t } from "../../site/static/site.js";
import { setClocks } from "./clocks.js";
import { sendSurely } from "./send.js";

/**
 * @typedef {object} State
 * @property {number} revision
 * @property {number} now
 * @property {string} title
 * @property {boolean} yourTurn
 * @property {string} stage
 * @property {string} stamp names the position while the player may move
 * @property {string} draft the control that led to the part of a move that is shown
 * @property {string} typed the control that plays a typed move
 * @property {string} next a match that has taken this one's place
 * @property {import("../../picture/static/picture.js").Picture | null} picture
 * @property {Record<string, string>} parts
 */

/** @typedef {import("../../panel/static/panel.js").Answer & {board?: State}} Answer */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [page, complaint, typeButton] = ["match", "complaint", "type"].map(byId);
const typing = /** @type {HTMLFormElement} */ (byId("typing"));
const typedMove = /** @type {HTMLInputElement} */ (typing.elements.namedItem("move"));

const pressURL = `${page.dataset.path}/press`;
const draftKey = `draft ${page.dataset.path} ${document.body.dataset.person}`;
const picture = new PictureView(byId("picture"), press);
const sheet = new Sheet({ pressURL, onMatch: (_, answer) => leadOn(answer) });

/** @type {State} */
let shown = JSON.parse(byId("state").textContent ?? "");
let pressing = false;

/** @param {State} state */
function show(state) {
  if (state.revision < shown.revision) return; // it was overtaken on its way
  if (state.next && !shown.next) return location.replace(path(`/match/${state.next}`));
  if (state.stamp !== shown.stamp) complain();
  shown = state;

  const focused = document.activeElement;
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-part]"))) {
    morph(part, parse(state.parts[part.dataset.part ?? ""]));
  }
  if (state.picture) picture.show(state.picture);
  setClocks(state.now);
  page.dataset.stage = state.stage;
  page.dataset.revision = String(state.revision);
  page.classList.toggle("your-turn", state.yourTurn);
  document.title = state.yourTurn ? t("Your turn: {game}", { game: state.title }) : state.title;

  // The field stays between turns, so that whoever types keeps their place.
  typeButton.hidden = typing.hidden = state.stage !== "playing" || !page.querySelector(".seat.you");
  if (focused !== document.body && (!focused?.isConnected || focused.matches(":disabled"))) picture.focus();
  if (state.draft) sessionStorage.setItem(draftKey, state.draft);
  else sessionStorage.removeItem(draftKey);
}

/**
 * News from the server knows nothing of a move that is half made here, and leaves it be.
 * @param {State} state
 */
function showNews(state) {
  if (!shown.draft || state.stamp !== shown.stamp) return show(state);
  const { draft, picture, parts } = shown;
  show({ ...state, draft, picture, parts: { ...state.parts, prompt: parts.prompt, menu: parts.menu } });
}

/**
 * Presses a control, and reports whether that was accepted.
 * @param {string} control
 * @param {{value?: string, quietly?: boolean}} [options]
 */
async function press(control, { value, quietly = false } = {}) {
  if (pressing) return false;
  pressing = true;
  complain();
  try {
    const { answer, repeated } = await sendSurely(pressURL, new URLSearchParams(value ? { control, value } : { control }));
    // A second try is refused if the first one did get through.
    if (!answer.refused || !(quietly || repeated)) showAnswer(answer);
    return !answer.refused;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    complain(error.message);
    return false;
  } finally {
    pressing = false;
  }
}

/** @param {Answer} answer */
function showAnswer(answer) {
  if (answer.match) leadOn(answer);
  else if (answer.refused && !parse(answer.html).querySelector("button")) complain(textOf(answer));
  else sheet.show(answer);
}

/** @param {Answer} answer one that leads to this match, or to another */
function leadOn(answer) {
  if (!answer.board) return location.assign(path(`/match/${answer.match}`));
  show(answer.board);
  complain(textOf(answer));
}

/** @param {Answer} answer */
function textOf(answer) {
  return [...parse(answer.html).querySelectorAll(".panel-text > *")].map((line) => line.textContent).join(" ");
}

/** @param {string} [text] why something cannot be done */
function complain(text = "") {
  complaint.textContent = text;
}

page.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-control], [data-list]");
  if (!(button instanceof HTMLElement)) return;
  const control = button.dataset.control ?? button.parentElement?.querySelector("select")?.value;
  if (!control || pressing || (isSecondTap(event) && !repeatsStep(button))) return;
  lastButton = { label: button.textContent, stamp: shown.stamp, draft: shown.draft };
  notePress(event, page, press(control));
});

/** @type {{label: string | null, stamp: string, draft: string} | undefined} */
let lastButton;

/**
 * A button that only adjusts a move, such as one that turns a piece, may be tapped as fast as one likes.
 * @param {HTMLElement} button
 */
function repeatsStep(button) {
  return Boolean(lastButton?.draft) && button.textContent === lastButton?.label && shown.stamp === lastButton.stamp && button.id !== "back";
}

typing.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!shown.typed) return complain(t("It is not your turn yet."));
  const value = typedMove.value;
  if ((await press(shown.typed, { value })) && typedMove.value === value) typedMove.value = "";
});

typeButton.addEventListener("click", () => {
  const open = page.classList.toggle("typing");
  typeButton.ariaExpanded = String(open);
  if (open) typedMove.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog[open]")) document.getElementById("back")?.click();
});
page.addEventListener("pointerdown", () => complain());

history.replaceState(null, "", location.pathname); // drops the secret of a link
const unfinished = sessionStorage.getItem(draftKey);
show(shown);
if (unfinished) notePress(new Event("load"), page, press(unfinished, { quietly: true }));
follow(`${page.dataset.path}/events`, showNews);
