// The messages of the open channel, kept in order and kept still.

/** @import {Message, Seat} from "./types.js" */
/** @import {Actions} from "./message.js" */

import * as api from "./api.js";
import { byId } from "./dom.js";
import { fingerLifted } from "./finger.js";
import { drawMessage } from "./message.js";
import { newer, session } from "./session.js";

const pageSize = 60;

const scroller = byId("timeline", HTMLElement);
const list = byId("messages", HTMLElement);
const welcome = byId("welcome", HTMLElement);
const earlier = byId("earlier", HTMLButtonElement);
const jump = byId("newer", HTMLButtonElement);

export class Timeline {
  /** @type {Map<string, {revision: number, element: HTMLElement}>} */
  #shown = new Map();
  /** @type {Set<string>} An answer can arrive after the news of its deletion. */
  #deleted = new Set();
  /** @type {Seat | undefined} Whose view is shown. */
  #seat;
  #limit = pageSize;
  /** Whether the view follows the newest message. */
  #pinned = true;
  /** @type {Promise<unknown>} Changes take turns, as each may wait for the server or a picture. */
  #queue = Promise.resolve();
  #actions;

  /**
   * @param {Actions} actions
   * @param {(task: () => Promise<unknown>) => unknown} attempt Runs a task, and reports its failure.
   */
  constructor(actions, attempt) {
    this.#actions = actions;
    jump.onclick = () => this.toEnd();
    earlier.onclick = () => {
      this.#limit = this.#shown.size + pageSize;
      attempt(() => this.load());
    };
    let top = 0;
    scroller.onscroll = () => {
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
      // Only scrolling up lets go: a growing list also moves the end away.
      this.#pinned = atEnd || (this.#pinned && scroller.scrollTop >= top);
      top = scroller.scrollTop;
      if (atEnd) jump.hidden = true;
    };
    const resized = new ResizeObserver(() => this.#pinned && this.toEnd());
    resized.observe(scroller);
    resized.observe(list);
  }

  toEnd() {
    this.#pinned = jump.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
  }

  /** Catches up with the server, redrawing only what has changed. */
  load() {
    return this.#inTurn(async () => {
      const { seat } = session;
      const limit = seat === this.#seat ? Math.max(this.#limit, this.#shown.size) : pageSize;
      const messages = await api.messages(seat, limit + 1);
      if (seat !== this.#seat) this.#reset(seat);
      const wanted = new Map(messages.slice(-limit).map((m) => [m.id, m]));
      await this.#keepStill(() => {
        earlier.hidden = messages.length <= limit;
        for (const id of this.#shown.keys()) if (!wanted.has(id)) this.#drop(id);
        for (const m of wanted.values()) if (this.#isNews(m)) this.#place(m, drawMessage(m, this.#actions));
      });
    });
  }

  /**
   * Shows a message that is new or edited, once its pictures are ready, so
   * that a board changes in one step.
   * @param {Message} m
   */
  show(m) {
    return this.#inTurn(async () => {
      const oldest = list.querySelector("article")?.dataset.messageId;
      if (!this.#isNews(m) || (!earlier.hidden && oldest && newer(oldest, m.id))) return;
      const element = drawMessage(m, this.#actions);
      await picturesOf(element);
      if (!this.#shown.has(m.id) && !this.#pinned) jump.hidden = false;
      await this.#keepStill(() => this.#place(m, element));
    });
  }

  /** @param {string} id */
  remove(id) {
    this.#deleted.add(id);
    return this.#inTurn(() => this.#keepStill(() => this.#drop(id)));
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#queue.then(change);
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /** @param {Seat} seat */
  #reset(seat) {
    this.#seat = seat;
    this.#limit = pageSize;
    this.#shown.clear();
    list.replaceChildren();
    this.toEnd();
  }

  /** @param {Message} m */
  #isNews(m) {
    const visible = m.channel === this.#seat?.channel && (!m.viewer || m.viewer === this.#seat.user);
    return visible && !this.#deleted.has(m.id) && m.revision > (this.#shown.get(m.id)?.revision ?? 0);
  }

  /**
   * @param {Message} m
   * @param {HTMLElement} drawn
   */
  #place(m, drawn) {
    const element = this.#shown.get(m.id)?.element ?? drawn;
    if (element === drawn) {
      const next = [...list.querySelectorAll("article")].find((other) => newer(other.dataset.messageId ?? "0", m.id));
      list.insertBefore(drawn, next ?? null);
    } else {
      redraw(element, drawn);
    }
    this.#shown.set(m.id, { revision: m.revision, element });
  }

  /** @param {string} id */
  #drop(id) {
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  /**
   * Makes a change without moving what the user is looking at: the end of the
   * list, or else the first picture or message in view. It waits while a button is down.
   * @param {() => void} change
   */
  async #keepStill(change) {
    await fingerLifted();
    const edge = scroller.getBoundingClientRect().top;
    const anchor = [...list.children].find((message) => message.getBoundingClientRect().bottom > edge);
    const position = () => (anchor?.querySelector("img") ?? anchor)?.getBoundingClientRect().top ?? 0;
    const before = position();
    change();
    welcome.hidden = this.#shown.size > 0;
    if (this.#pinned) this.toEnd();
    else if (anchor?.isConnected) scroller.scrollTop += position() - before;
  }
}

/**
 * Waits for an element's pictures, but not for long, and not for broken ones.
 * @param {HTMLElement} element
 */
function picturesOf(element) {
  const decoded = Promise.allSettled([...element.querySelectorAll("img")].map((img) => img.decode()));
  return Promise.race([decoded, new Promise((resolve) => setTimeout(resolve, 1000))]);
}

/**
 * Gives a message its new drawing. The keyboard's focus stays on the control in
 * the same position, and an opened description stays open.
 * @param {HTMLElement} element
 * @param {HTMLElement} drawn
 */
function redraw(element, drawn) {
  const controls = () => [...element.querySelectorAll("button"), ...element.querySelectorAll("select")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  for (const details of drawn.querySelectorAll("details")) details.open = !!element.querySelector("details[open]");
  element.className = drawn.className;
  element.style.cssText = drawn.style.cssText;
  Object.assign(element.dataset, drawn.dataset);
  element.replaceChildren(...drawn.childNodes);
  controls()[focused]?.focus({ preventScroll: true });
}
