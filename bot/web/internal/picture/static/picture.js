// A picture that is played on. It turns taps, drags and keys into presses on the
// controls that came with the picture, and knows nothing of any game.

import { t } from "../../site/static/site.js";
import { bounds, clamp, distance, middle, outline, shape, targetAt, widthOf } from "./geometry.js";
import { PieceView } from "./piece.js";
import { isSecondTap, notePress } from "./taps.js";
import { TargetLayer } from "./targets.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Target} Target */

/**
 * @typedef {object} Picture
 * @property {string} src
 * @property {string} alt
 * @property {number} width
 * @property {number} height
 * @property {Target[]} [targets]
 * @property {import("./piece.js").Piece[]} [pieces]
 */

/**
 * @typedef {object} Gesture a finger that is down, or a mouse button
 * @property {number} pointer
 * @property {Point} from
 * @property {Target} [target] the one that it came down on
 * @property {{view: PieceView, follow: (to: Point) => void}} [held]
 */

/** How wide a fingertip is, in CSS pixels. A drag is any longer movement. */
const FINGER = 28;

/** A finger easily misses a target that is less than this share of its width. */
const SMALL = 0.7;

/** With so many targets that include others, it is not plain how much a tap takes. */
const MANY = 3;

export class PictureView {
  #box = Object.assign(document.createElement("div"), { className: "picture" });
  #image = document.createElement("img");
  #surface = shape("svg", { role: "group", tabindex: -1, "aria-label": t("Moves on the picture") });
  #band = shape("path", { class: "picture-band" });
  #tip = Object.assign(document.createElement("output"), { className: "picture-tip" });
  #confirm = Object.assign(document.createElement("button"), { className: "picture-confirm primary", type: "button", hidden: true });
  #targets = new TargetLayer({ press: (target, event) => this.#activate(target.control, event), focus: (target) => this.#light(target) });

  /** @type {Picture} */
  #picture = { src: "", alt: "", width: 1, height: 1 };
  /** @type {PieceView[]} */
  #pieces = [];
  /** @type {Gesture | undefined} */
  #gesture;
  /** The control of a move that is shown, and awaits a yes. */
  #unconfirmed = "";
  #waiting = false;
  #lifted = -Infinity; // when a pointer was last
  #onPress;

  /**
   * @param {HTMLElement} element
   * @param {(control: string) => Promise<unknown>} onPress settles once any new picture is shown
   */
  constructor(element, onPress) {
    this.#onPress = onPress;
    this.#box.append(this.#image, this.#surface, this.#tip, this.#confirm);
    element.replaceChildren(this.#box);
    this.#surface.addEventListener("pointerdown", (event) => this.#down(event));
    this.#surface.addEventListener("pointermove", (event) => this.#move(event));
    this.#surface.addEventListener("pointerup", (event) => this.#up(event));
    this.#surface.addEventListener("pointercancel", () => this.#letGo());
    this.#surface.addEventListener("pointerleave", () => this.#gesture || this.#unconfirmed || this.#light(undefined));
    this.#surface.addEventListener("contextmenu", (event) => this.#gesture && event.preventDefault());
    this.#confirm.addEventListener("click", (event) => this.#unconfirmed && this.#activate(this.#unconfirmed, event));
  }

  /**
   * Showing the same again disturbs nothing that the player is doing.
   * @param {Picture} picture
   */
  show(picture) {
    if (JSON.stringify(picture) === JSON.stringify(this.#picture)) return;
    const focused = this.#box.contains(document.activeElement);
    const { src, alt, width, height, targets = [], pieces = [] } = (this.#picture = picture);
    Object.assign(this.#image, { src, alt, width, height });
    this.#box.parentElement?.style.setProperty("--ratio", String(width / height));
    this.#box.classList.toggle("playable", targets.length + pieces.length > 0);
    this.#surface.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#targets.show(targets);
    this.#pieces = pieces.map((piece) => new PieceView(piece, [width, height]));
    for (const view of this.#pieces) view.element.addEventListener("keydown", (event) => this.#steer(view, event));
    this.#surface.replaceChildren(this.#band, this.#targets.element, ...this.#pieces.map((view) => view.element));
    this.#letGo();
    if (focused) this.focus();
  }

  /** Gives the keyboard to the picture. */
  focus() {
    const stop = /** @type {SVGElement | null} */ (this.#surface.querySelector("[tabindex='0']"));
    (stop ?? this.#surface).focus({ preventScroll: true });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0 || !this.#box.matches(".playable")) return;
    event.preventDefault(); // so that nothing takes the focus, or is selected
    if (this.#waiting || isSecondTap(event)) return;
    this.#surface.setPointerCapture(event.pointerId);
    const from = this.#pointOf(event);
    const gesture = (this.#gesture = /** @type {Gesture} */ ({ pointer: event.pointerId, from, target: this.#targetAt(from) }));
    for (const view of gesture.target ? [] : this.#pieces) {
      const follow = view.grip(from, this.#finger);
      if (!follow) continue;
      gesture.held = { view, follow };
      break;
    }
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [gesture, at] = [this.#gesture, this.#pointOf(event)];
    if (this.#waiting || (gesture && gesture.pointer !== event.pointerId)) return;
    if (!gesture) return this.#hover(at);
    this.#confirm.hidden = true;
    if (gesture.held) {
      gesture.held.follow(at);
      return this.#tell(gesture.held.view.place, gesture.held.view.corners);
    }
    const joining = (gesture.target?.step ?? !gesture.target) && distance(at, gesture.from) > this.#finger;
    this.#band.setAttribute("d", joining ? outline([gesture.from, at]) : "");
    this.#light(this.#targetAt(at));
  }

  /** @param {Point} at shows what a click there would do */
  #hover(at) {
    if (this.#unconfirmed) return;
    const target = this.#targetAt(at);
    this.#light(target);
    const view = target ? undefined : this.#pieces.find((v) => !v.piece.step);
    if (view?.grip(at, this.#finger)) this.#tell(view.place, view.corners);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [gesture, to] = [this.#gesture, this.#pointOf(event)];
    this.#lifted = event.timeStamp;
    if (!gesture || gesture.pointer !== event.pointerId) return;
    this.#gesture = undefined;
    this.#band.removeAttribute("d");
    const { from, target: first, held } = gesture;
    const [last, dragged] = [this.#targetAt(to), distance(from, to) > this.#finger];
    if (held) {
      held.follow(to);
      if (held.view.piece.step) this.#press(held.view.control, event);
      else this.#pressIfSure(held.view.control, event, held.view.place, held.view.corners);
    } else if (first?.step && dragged) {
      this.#press(first.control, event, () => this.#dragOn(from, to, last?.name === first.name));
    } else if (last?.step && dragged) {
      this.#press(last.control, event, () => this.#targetAt(from)?.control);
    } else if (last && this.#needsPreview(last)) {
      this.#light(last);
      this.#pressIfSure(last.control, event, last.label, last.points);
    } else if (last) {
      this.#press(last.control, event);
    } else {
      this.#letGo();
      if (!first) this.#targets.element.animate({ "--glimpse": [0.45, 0.45, 0] }, 900);
    }
  }

  /**
   * Reports whether a target plays a move, and is tiny or is one of many that take more than is touched.
   * @param {Target} target
   */
  #needsPreview(target) {
    const counted = (this.#picture.targets ?? []).filter((other) => other.includes).length;
    return !target.step && (counted >= MANY || widthOf(target) < SMALL * this.#finger);
  }

  /**
   * A drag is a tap at each of its ends, or else it picks a piece up and moves it.
   * This returns the control for the second half, once the first has been answered.
   * @param {Point} from
   * @param {Point} to
   * @param {boolean} sameTarget it ended where it began
   */
  #dragOn(from, to, sameTarget) {
    const [view] = this.#pieces;
    if (view?.piece.step) {
      // One that is fetched from outside its frame jumps to where it is dropped.
      const follow = view.inFrame(from) ? view.grip(from, this.#finger) : view.grip(to, 0);
      follow?.(to);
      return follow && view.control;
    }
    return sameTarget ? undefined : this.#targetAt(to)?.control;
  }

  /**
   * @param {PieceView} view
   * @param {KeyboardEvent} event
   */
  #steer(view, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#activate(view.control, event);
    } else if (!this.#waiting && view.steer(event)) {
      this.#tell(view.place, view.corners);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Presses a control for a key or a click. The click that ends a gesture is not another press.
   * @param {string} control
   * @param {Event} event
   */
  #activate(control, event) {
    const echo = event.type === "click" && event.currentTarget !== this.#confirm && event.timeStamp - this.#lifted < 100;
    if (!echo && !this.#waiting && !isSecondTap(event)) this.#press(control, event);
  }

  /**
   * @param {string} control
   * @param {Event} event
   * @param {() => string | undefined} [then] gives a control to press on the picture that the first one brings
   */
  #press(control, event, then) {
    const before = this.#picture;
    this.#waiting = true;
    this.#confirm.hidden = true;
    const presses = async () => {
      try {
        await this.#onPress(control);
        const next = this.#picture === before ? undefined : then?.();
        if (next) await this.#onPress(next);
      } finally {
        this.#waiting = false;
        this.#letGo();
      }
    };
    notePress(event, this.#box, presses());
  }

  /**
   * A finger hides where it lands. So where that must be exact, the move is shown
   * first, and is made by a tap on its button, or on the same place again.
   * @param {string} control
   * @param {PointerEvent} event
   * @param {string} label
   * @param {Point[]} corners of what the move is about
   */
  #pressIfSure(control, event, label, corners) {
    if (event.pointerType === "mouse" || control === this.#unconfirmed) return this.#press(control, event);
    this.#unconfirmed = control;
    this.#tip.textContent = "";
    Object.assign(this.#confirm, { textContent: label, ariaLabel: t("Choose {choice}", { choice: label }), hidden: false });
    this.#float(this.#confirm, corners);
  }

  /** Drops whatever the player had begun. */
  #letGo() {
    this.#gesture = undefined;
    this.#unconfirmed = "";
    this.#confirm.hidden = true;
    this.#band.removeAttribute("d");
    for (const view of this.#pieces) view.reset();
    if (!this.#targets.element.querySelector(":focus-visible")) this.#light(undefined);
  }

  /** @param {Target | undefined} target */
  #light(target) {
    this.#targets.light(target);
    this.#box.classList.toggle("over-target", Boolean(target));
    this.#tip.ariaHidden = target ? "true" : null; // a target says its own name
    this.#tip.textContent = target?.label ?? "";
    if (target) this.#float(this.#tip, target.points, target.radius);
  }

  /**
   * @param {string} text
   * @param {Point[]} corners of what it is about
   */
  #tell(text, corners) {
    Object.assign(this.#tip, { textContent: text, ariaHidden: null });
    this.#float(this.#tip, corners);
  }

  /**
   * Puts a label above a shape and clear of the finger, or below it at the top of the picture.
   * @param {HTMLElement} label
   * @param {Point[]} corners
   */
  #float(label, corners, radius = 0) {
    const { clientWidth: width, clientHeight: height } = this.#box;
    const scale = width / this.#picture.width;
    const { low, high } = bounds(corners);
    const gap = Math.max(radius * scale + 6, FINGER - ((high[1] - low[1]) * scale) / 2, 6);
    const above = low[1] * scale - gap - label.offsetHeight;
    label.style.left = `${clamp(middle(corners)[0] * scale - label.offsetWidth / 2, 0, width - label.offsetWidth)}px`;
    label.style.top = `${above >= 0 ? above : Math.min(high[1] * scale + gap, height - label.offsetHeight)}px`;
  }

  /** A fingertip's width, in the picture's pixels. */
  get #finger() {
    return (FINGER * this.#picture.width) / this.#box.clientWidth;
  }

  /** @param {Point} at */
  #targetAt(at) {
    return targetAt(this.#picture.targets ?? [], at, this.#finger);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { x, y, width } = this.#box.getBoundingClientRect();
    const scale = this.#picture.width / width;
    return [(clientX - x) * scale, (clientY - y) * scale];
  }
}
