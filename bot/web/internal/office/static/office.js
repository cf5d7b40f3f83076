// Prints cards, and shows pupils' names as they join.

import { morph, parse } from "../../panel/static/html.js";
import { get, path } from "../../site/static/site.js";

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
}

/** @param {HTMLElement} joined */
async function keepCounting(joined) {
  try {
    if (!document.hidden) morph(joined, parse(await get(path("/code/joined"))));
  } catch {
    // The names stay as they were until the server is back.
  }
  setTimeout(keepCounting, 1500, joined);
}

const joined = document.getElementById("joined");
if (joined) keepCounting(joined);
