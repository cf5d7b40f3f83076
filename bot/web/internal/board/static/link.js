// Swaps the secret of an Open board link for a pass, and then loads the board.

import { post, Refused, t } from "../../site/static/site.js";

async function enter() {
  try {
    await post(`${location.pathname}/enter`, new URLSearchParams({ secret: location.hash.slice(1) }));
    // Without the secret, a browser that refuses the cookie does not go round for ever.
    history.replaceState(null, "", location.pathname);
    location.reload();
  } catch (error) {
    const news = /** @type {HTMLElement} */ (document.getElementById("news"));
    news.textContent = error instanceof Refused ? error.message : t("I cannot reach the board. Check your connection, and load this page again.");
  }
}

addEventListener("hashchange", enter); // a newer link differs only in its secret
enter();
