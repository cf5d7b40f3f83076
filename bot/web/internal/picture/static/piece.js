// A piece that is dragged about a picture, such as a pencil, a ship or a dot.

import { t } from "../../site/static/site.js";
import { arrows, bounds, cellAt, clamp, distance, distanceTo, middle, minus, outline, plus, pointOf, shape } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Piece
 * @property {string} label
 * @property {import("./geometry.js").Frame} frame
 * @property {Point[]} points the cell of its centre, or of each corner
 * @property {number} degrees anticlockwise
 * @property {number} turn the degrees in one step; 0 if it has no angle
 * @property {number} [length] in cells, of one that has an angle
 * @property {string} control with {x}, {y} and {degrees} to fill in
 * @property {boolean} [step] putting it down makes only a part of a move
 */

/** How far beyond its end a piece has the knob that turns it, in the picture's pixels. */
const KNOB_GAP = 40;

/** A piece where the player has it, which the server may not know yet. */
export class PieceView {
  element = shape("g", { class: "picture-piece", role: "application", tabindex: 0 });

  /**
   * @param {Piece} piece
   * @param {Point} size of the picture
   */
  constructor(piece, size) {
    this.piece = piece;
    this.size = size;
    this.cells = piece.points;
    this.degrees = piece.degrees;
    const keys = piece.turn ? t("Arrow keys move it, R turns it, and Enter puts it down.") : t("Arrow keys move it, and Enter puts it down.");
    this.element.setAttribute("aria-label", `${piece.label}. ${keys}`);
    this.#draw();
  }

  /** The control that puts it where it is. */
  get control() {
    const filled = this.cells.reduce((text, [x, y]) => text.replace("{x}", String(x)).replace("{y}", String(y)), this.piece.control);
    return filled.replace("{degrees}", String(this.degrees));
  }

  /** Where it is, in the notation of moves. */
  get place() {
    return this.cells.map(([x, y]) => `(${x}, ${y})`).join(" ") + (this.piece.turn ? ` ${this.degrees}°` : "");
  }

  get centre() {
    return pointOf(this.piece.frame, middle(this.cells));
  }

  /** The corners of what is drawn for it. */
  get corners() {
    if (!this.piece.turn) return this.cells.map((cell) => pointOf(this.piece.frame, cell));
    return [this.#along(-this.#halfLength), this.#along(this.#halfLength)];
  }

  /** Puts it back where the server has it. */
  reset() {
    [this.cells, this.degrees] = [this.piece.points, this.piece.degrees];
    this.#draw();
  }

  /** @param {Point} at */
  inFrame(at) {
    const { frame } = this.piece;
    return cellAt(frame, at).every((n, axis) => n > frame.min[axis] - 1 && n < frame.max[axis] + 1);
  }

  /**
   * Takes hold of the knob, of the piece, or of a place that the piece jumps to.
   * @param {Point} from
   * @param {number} finger how wide one is, in the picture's pixels
   * @returns {((to: Point) => void) | undefined} what moving the finger does
   */
  grip(from, finger) {
    if (this.piece.turn && distance(from, this.#knob) < finger) return (to) => this.#turnToward(to);
    const single = this.cells.length === 1 && !this.piece.turn;
    if (single || distanceTo(from, this.corners) > finger / 2) {
      if (!this.inFrame(from)) return undefined;
      this.#shift(this.cells, minus(cellAt(this.piece.frame, from), middle(this.cells)));
      if (single) return (to) => this.#shift(this.cells, minus(cellAt(this.piece.frame, to), this.cells[0]));
    }
    const cells = this.cells;
    return (to) => this.#shift(cells, minus(cellAt(this.piece.frame, to), cellAt(this.piece.frame, from)));
  }

  /**
   * Moves or turns it for a key, and reports whether the key is one that does so.
   * @param {KeyboardEvent} event
   */
  steer({ key, shiftKey }) {
    const arrow = arrows[key];
    const [across, down] = this.piece.frame.step.map(Math.sign);
    if (arrow) this.#shift(this.cells, [arrow[0] * across, arrow[1] * down]);
    else if (this.piece.turn && key.toLowerCase() === "r") this.#turnTo(this.degrees + (shiftKey ? -1 : 1) * this.piece.turn);
    else return false;
    return true;
  }

  /**
   * Moves some cells by whole steps, and no further than the frame allows.
   * @param {Point[]} cells
   * @param {Point} by
   */
  #shift(cells, by) {
    const { low, high } = bounds(cells);
    const { min, max } = this.piece.frame;
    const [dx, dy] = by.map((n, axis) => clamp(Math.round(n), min[axis] - low[axis], max[axis] - high[axis]));
    this.cells = cells.map((cell) => plus(cell, [dx, dy]));
    this.#draw();
  }

  /** @param {Point} at */
  #turnToward(at) {
    const [dx, dy] = minus(at, this.centre);
    this.#turnTo((Math.atan2(-dy, dx) * 180) / Math.PI);
  }

  /** @param {number} degrees a piece looks the same after half a turn */
  #turnTo(degrees) {
    this.degrees = (Math.round(degrees / this.piece.turn) * this.piece.turn + 360) % 180;
    this.#draw();
  }

  get #halfLength() {
    return ((this.piece.length ?? 0) * Math.abs(this.piece.frame.step[0])) / 2;
  }

  /**
   * @param {number} reach
   * @returns {Point} the point so far from its centre, in the way that it lies
   */
  #along(reach) {
    const angle = (this.degrees * Math.PI) / 180;
    return plus(this.centre, [reach * Math.cos(angle), -reach * Math.sin(angle)]);
  }

  /** The knob is off whichever end keeps it in the picture. */
  get #knob() {
    const places = [1, -1].map((end) => this.#along(end * (this.#halfLength + KNOB_GAP)));
    return places.find((at) => at.every((n, axis) => n > KNOB_GAP / 2 && n < this.size[axis] - KNOB_GAP / 2)) ?? this.#along(this.#halfLength);
  }

  #draw() {
    const [x, y] = this.centre;
    const parts = [];
    if (this.piece.turn) {
      const [knobX, knobY] = this.#knob;
      const thickness = Math.max(Math.abs(this.piece.frame.step[0]), 12);
      parts.push(
        shape("path", { class: "piece-arm", d: outline([this.centre, this.#knob]) }),
        shape("path", { class: "piece-stick", d: `M${this.corners.join("L")}`, "stroke-width": thickness }),
        shape("circle", { class: "piece-knob", cx: knobX, cy: knobY, r: 24 }),
        shape("path", { class: "piece-sign", d: `M${knobX + 11},${knobY + 4}a12,12 0 1 1 -2,-12m2,-7v8h-8` }),
      );
    } else if (this.cells.length > 1) {
      parts.push(shape("path", { class: "piece-body", d: outline(this.corners) }));
    } else {
      parts.push(shape("circle", { class: "piece-body", cx: x, cy: y, r: 26 }));
    }
    this.element.replaceChildren(...parts, shape("circle", { class: "piece-grip", cx: x, cy: y, r: 9 }));
  }
}
