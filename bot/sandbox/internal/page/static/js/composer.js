// The command line and its suggestions. The server does all the parsing.

/** @import {Suggestion} from "./types.js" */

import * as api from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { session } from "./session.js";

const input = byId("composer", HTMLInputElement);
const box = byId("suggestions", HTMLElement);

/** How many milliseconds of stillness come before the server is asked. */
const typingPause = 60;

export class Composer {
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The suggestion that the arrow keys have reached. Enter takes it, or with none sends the line. */
  #active = -1;
  /** Counts changes to the line, so that a late reply can be told from a current one. */
  #edition = 0;
  #timer = 0;

  /** @param {(line: string) => Promise<boolean>} send Reports whether the bot took the line. */
  constructor(send) {
    byId("compose", HTMLFormElement).onsubmit = async (event) => {
      event.preventDefault();
      const line = input.value;
      const active = this.#suggestions[this.#active];
      if (active) return this.#write(active.line);
      if (!line.trim()) return;
      input.value = "";
      this.#close();
      if (!(await send(line))) input.value ||= line;
    };
    const slash = byId("slash", HTMLButtonElement);
    slash.onclick = () => this.#write(input.value.startsWith("/") ? input.value : "/");
    // A press on these must not take the focus, which would close the suggestions.
    slash.onmousedown = box.onmousedown = (event) => event.preventDefault();
    input.oninput = () => this.#changed();
    input.onblur = () => this.#close();
    input.onkeydown = (event) => {
      if (!event.isComposing && this.#key(event)) event.preventDefault();
    };
  }

  /**
   * Acts on a key, and reports whether it did.
   * @param {KeyboardEvent} event
   */
  #key({ key, shiftKey }) {
    const count = this.#suggestions.length;
    const active = this.#suggestions[this.#active];
    if (count === 0) return false;
    if (key === "ArrowDown") this.#highlight((this.#active + 1) % count);
    else if (key === "ArrowUp") this.#highlight((Math.max(this.#active, 0) + count - 1) % count);
    else if (key === "Escape") this.#close();
    else if (key === "Tab" && active) this.#write(active.line);
    else if (key === "Tab" && !shiftKey) this.#takeFirst();
    else return false;
    return true;
  }

  /** Takes the first suggestion for the line as it is now; those shown may lag behind. */
  async #takeFirst() {
    clearTimeout(this.#timer);
    const [first] = (await this.#ask()) ?? [];
    if (first) this.#write(first.line);
  }

  /** @param {string} line */
  #write(line) {
    input.value = line;
    input.focus();
    input.scrollLeft = input.scrollWidth;
    this.#changed();
  }

  #changed() {
    if (!input.value.trimStart().startsWith("/")) return this.#close();
    this.#forget();
    this.#highlight(-1);
    this.#timer = setTimeout(() => this.#ask(), typingPause);
  }

  /** Shows and returns the suggestions for the line, unless it changes meanwhile. */
  async #ask() {
    const edition = this.#edition;
    // Suggestions are a convenience: if they fail, sending the line will say why.
    const { suggestions } = await api.suggest(session.seat, input.value).catch(() => ({ suggestions: [] }));
    if (edition !== this.#edition) return undefined;
    this.#show(suggestions);
    return suggestions;
  }

  /** Disowns any request that is planned or under way. */
  #forget() {
    this.#edition++;
    clearTimeout(this.#timer);
  }

  #close() {
    this.#forget();
    this.#show([]);
  }

  /** @param {Suggestion[]} suggestions */
  #show(suggestions) {
    this.#suggestions = suggestions;
    const rows = suggestions.map((s, i) =>
      button(
        s.label,
        { id: `suggestion-${i}`, role: "option", tabIndex: -1, onclick: () => this.#write(s.line) },
        el("bdi", {}, s.label),
        s.detail && el("small", {}, s.detail),
      ),
    );
    fill(box, ...rows);
    box.hidden = rows.length === 0;
    box.scrollTop = 0;
    input.ariaExpanded = String(!box.hidden);
    this.#highlight(-1);
  }

  /** @param {number} index */
  #highlight(index) {
    this.#active = index;
    [...box.children].forEach((row, i) => (row.ariaSelected = String(i === index)));
    const row = box.children.item(index);
    row?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", row?.id ?? "");
  }
}
