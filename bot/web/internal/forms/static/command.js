// Sends a command's form, and keeps its reply on the page through a reload or Back.

import { sheet } from "../../classpage/static/page.js";
import { parse } from "../../panel/static/html.js";
import { path } from "../../site/static/site.js";
import { fieldsOf } from "./fields.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("command"));
const reply = /** @type {HTMLElement} */ (document.getElementById("reply"));
const { person } = document.body.dataset;

/** @param {string} html */
function remember(html) {
  history.replaceState({ person, html }, "");
}

/** @param {string} html */
function showReply(html) {
  reply.replaceChildren(...parse(html).childNodes);
  reply.hidden = false;
}

function send() {
  return sheet.send(form.action, fieldsOf(form), form, (answer) => {
    if (answer.shown) return location.assign(path("/"));
    if (answer.match || (answer.refused && form.checkVisibility())) return sheet.show(answer, form);
    form.querySelector(".complaint")?.remove();
    form.closest("details")?.removeAttribute("open");
    showReply(answer.html);
    if (answer.refused) document.addEventListener("referee:resumed", send, { once: true });
    else if ("deals" in form.dataset) remember(answer.html);
    else history.replaceState(null, ""); // a reload asks afresh
    if (!("atOnce" in form.dataset)) reply.scrollIntoView({ block: "nearest" });
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
reply.addEventListener("panelshown", (event) => remember(/** @type {CustomEvent} */ (event).detail));

if (history.state?.person === person) showReply(history.state.html);
else if ("atOnce" in form.dataset) send();
