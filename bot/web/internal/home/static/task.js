// Opens the pupil's present task whenever it changes, and keeps a half-made answer through a reload.

import { sheet } from "../../classpage/static/page.js";
import { parse } from "../../panel/static/html.js";
import { path } from "../../site/static/site.js";

customElements.define("present-task", class extends HTMLElement {
  async connectedCallback() {
    const key = `${document.body.dataset.person} ${this.dataset.keep}`;
    const remember = (/** @type {string} */ html) => history.replaceState({ key, html }, "");
    const show = (/** @type {string} */ html) => this.replaceChildren(...parse(html).childNodes);
    this.addEventListener("panelshown", (event) => remember(/** @type {CustomEvent} */ (event).detail));
    if (history.state?.key === key) return show(history.state.html);

    sheet.close();
    await sheet.idle;
    sheet.send(path("/press"), new URLSearchParams({ control: this.dataset.open ?? "" }), this, (answer) => {
      if (answer.match) return location.replace(path(`/match/${answer.match}`));
      show(answer.html);
      // A task that is refused during a pause opens by itself afterwards.
      if (answer.refused) document.addEventListener("referee:resumed", () => location.reload());
      else remember(answer.html);
    });
  }
});
