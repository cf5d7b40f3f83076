// Makes the controls of panels work, and shows the answers to them.

import { PictureView } from "../../picture/static/picture.js";
import { path, post, Refused, t } from "../../site/static/site.js";
import { parse } from "./html.js";
import "./times.js";

/**
 * @typedef {object} Answer
 * @property {string} [match] Go to this match's page.
 * @property {boolean} [shown] The class's pages show the outcome by themselves.
 * @property {boolean} [replace] It takes the place of the panel that was pressed.
 * @property {boolean} [refused]
 * @property {boolean} [reload] The page around it is out of date.
 * @property {string} html
 */

/** A second tap that comes sooner than this is taken to be a slip of the finger. */
const DOUBLE_TAP_MS = 300;

for (const sheet of ["./panel.css", "../../picture/static/picture.css"]) {
  const href = new URL(sheet, import.meta.url).href;
  if (![...document.styleSheets].some((loaded) => loaded.href === href)) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
}

/** A picture whose targets press controls, as a button would. */
customElements.define("touch-picture", class extends HTMLElement {
  /** @type {PictureView | undefined} */
  #view;

  focus() {
    this.#view?.focus();
  }

  connectedCallback() {
    if (this.hasChildNodes()) return;
    const picture = JSON.parse(this.dataset.picture ?? "");
    this.style.setProperty("--shape", String(picture.width / picture.height));
    const press = (/** @type {string} */ control) =>
      new Promise((done) => this.dispatchEvent(new CustomEvent("touchpress", { bubbles: true, detail: { control, done } })));
    this.#view = new PictureView(this, press);
    this.#view.show(picture);
  }
});

/** Loads the page afresh, without the panel that it remembers. */
function reload() {
  history.replaceState(null, "");
  location.reload();
}

/** A dialog that holds a pile of panels, of which the top one shows. */
export class Sheet {
  #dialog = Object.assign(document.createElement("dialog"), { className: "sheet", ariaLabel: t("From the referee") });
  #pile = document.createElement("div");
  #pressURL;
  #onMatch;
  #busy = false;

  /** Settles once the sheet can send again. @type {Promise<unknown>} */
  idle = Promise.resolve();

  /** The panel that each form was opened from. @type {WeakMap<Element, Element>} */
  #openers = new WeakMap();

  /**
   * @param {object} [options]
   * @param {string} [options.pressURL]
   * @param {(id: string, answer: Answer) => unknown} [options.onMatch]
   */
  constructor({ pressURL = path("/press"), onMatch = (id) => location.assign(path(`/match/${id}`)) } = {}) {
    this.#pressURL = pressURL;
    this.#onMatch = onMatch;
    const close = Object.assign(document.createElement("button"), { className: "sheet-close", ariaLabel: t("Close this window"), textContent: "✕" });
    close.addEventListener("click", () => this.#remove(this.#pile.lastElementChild));
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#pile.replaceChildren());
    this.#dialog.append(close, this.#pile);
    document.body.append(this.#dialog);
    this.serve(this.#dialog);
  }

  /**
   * Makes the controls within an element work, now and later.
   * @param {HTMLElement} root
   */
  serve(root) {
    root.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("[data-control], [data-command]");
      if (!(button instanceof HTMLElement)) return;
      const { control, command, options } = button.dataset;
      if (control) this.#press(button, control);
      else this.send(path(`/do/${command}`), new URLSearchParams(options), button);
    });
    root.addEventListener("touchpress", (event) => {
      const { target, detail } = /** @type {CustomEvent} */ (event);
      this.#press(/** @type {Element} */ (target), detail.control).then(detail.done);
    });
    root.addEventListener("keydown", (event) => {
      // A field is one line, however much room it has.
      if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLTextAreaElement)) return;
      event.preventDefault();
      event.target.form?.requestSubmit();
    });
    root.addEventListener("submit", (event) => {
      const form = /** @type {HTMLFormElement} */ (event.target);
      if (!form.dataset.form) return;
      event.preventDefault();
      this.#press(form, form.dataset.form, new FormData(form).getAll("value"));
    });
  }

  /**
   * @param {Element} from
   * @param {string} control
   * @param {FormDataEntryValue[]} values
   */
  #press(from, control, values = []) {
    const body = new URLSearchParams([["control", control], ...values.map((value) => ["value", String(value).replace(/\s+/g, " ")])]);
    const panel = this.#panelOf(from);
    if (panel?.hasAttribute("data-private")) body.set("private", "1");
    body.set("notice", panel?.getAttribute("data-notice") ?? "");
    return this.send(this.#pressURL, body, from);
  }

  /** @param {Element | undefined} from */
  #panelOf(from) {
    const panel = from?.closest(".panel");
    return panel && (this.#openers.get(panel) ?? panel);
  }

  /**
   * Asks the server for something, unless an answer is on its way already, and shows the answer.
   * @param {string} url
   * @param {URLSearchParams} body
   * @param {Element} from
   * @param {(answer: Answer) => unknown} [show]
   */
  send(url, body, from, show = (answer) => this.show(answer, from)) {
    if (!this.#busy) this.idle = this.#ask(() => post(url, body).then((answer) => (answer.reload ? reload() : show(answer))), from);
    return this.idle;
  }

  /**
   * @param {() => Promise<unknown>} request
   * @param {Element} from
   */
  async #ask(request, from) {
    const waited = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    this.#setBusy(true, from);
    try {
      await request();
    } catch (error) {
      const message = error instanceof Refused ? error.message : t("I cannot reach the classroom. Check the Wi-Fi, and try again.");
      this.#complain(Object.assign(document.createElement("p"), { textContent: message }), from);
    }
    await waited;
    this.#setBusy(false, from);
  }

  /**
   * @param {boolean} busy
   * @param {Element} from
   */
  #setBusy(busy, from) {
    this.#busy = busy;
    this.#pile.ariaBusy = String(busy);
    from.classList.toggle("waiting", busy);
  }

  /**
   * @param {Answer} answer
   * @param {Element} [from] What was pressed.
   */
  show(answer, from) {
    if (answer.match || answer.shown) {
      this.close();
      return answer.match && this.#onMatch(answer.match, answer);
    }
    const panel = /** @type {HTMLElement} */ (parse(answer.html).firstElementChild);
    if (answer.refused && !panel.querySelector("button")) return this.#complain(panel.firstElementChild ?? panel, from);

    const pressed = this.#panelOf(from);
    const onPicture = from?.matches("touch-picture:has(:focus-visible)");
    this.#remove(from?.closest("[data-form]"));
    document.querySelector(".complaint")?.remove();
    if (answer.replace && pressed?.isConnected) {
      pressed.replaceWith(panel);
      // On a phone, what a button brings about can be told above the top of the screen.
      const text = panel.querySelector(".panel-text");
      if (text && !from?.matches("touch-picture") && text.getBoundingClientRect().top < 0) text.scrollIntoView({ block: "nearest" });
      panel.dispatchEvent(new CustomEvent("panelshown", { bubbles: true, detail: answer.html }));
    } else {
      if (pressed && panel.dataset.form) this.#openers.set(panel, pressed);
      this.#add(panel);
    }
    /** @type {HTMLElement} */ (panel.querySelector(onPicture ? "touch-picture" : "input, textarea") ?? panel).focus({ preventScroll: answer.replace });
    // A file that was asked for is saved at once.
    /** @type {HTMLElement | null} */ (panel.querySelector(":scope:not(.illustrated) a[download]"))?.click();
  }

  /**
   * Says why something cannot be done, in the panel or form that asked for it.
   * @param {Element} reason
   * @param {Element} [from]
   */
  #complain(reason, from) {
    const complaint = Object.assign(document.createElement("div"), { className: "problem complaint", role: "alert" });
    complaint.append(reason);
    document.querySelector(".complaint")?.remove();
    const home = from?.isConnected && from.closest("form, .panel[data-private]");
    if (home) {
      (home.querySelector(".panel-controls") ?? home).append(complaint);
      complaint.scrollIntoView({ block: "nearest" });
    } else {
      const panel = Object.assign(document.createElement("div"), { className: "panel" });
      panel.append(reason);
      this.#add(panel);
    }
  }

  /** @param {Element} panel */
  #add(panel) {
    this.#pile.append(panel);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
  }

  /** @param {Element | null | undefined} panel */
  #remove(panel) {
    panel?.remove();
    if (panel && !this.#pile.hasChildNodes()) this.close();
  }

  close() {
    this.#pile.replaceChildren();
    this.#dialog.close();
  }
}
