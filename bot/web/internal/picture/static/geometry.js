// Where things are on a picture. A point is in the picture's own pixels, unless
// it is called a cell: that is in the coordinates of one of its frames.

/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Target all that is within `radius` of a point, a line or a polygon
 * @property {string} name several shapes may share one
 * @property {Point[]} points
 * @property {number} [radius]
 * @property {string} control
 * @property {string} label
 * @property {boolean} [step] a tap makes only a part of a move
 * @property {string[]} [includes] the names of targets whose work this one does too
 */

/** @typedef {{origin: Point, step: Point, min: Point, max: Point}} Frame */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(points: Point[]) => {low: Point, high: Point}} */
export function bounds(points) {
  const xs = points.map((p) => p[0]);
  const ys = points.map((p) => p[1]);
  return { low: [Math.min(...xs), Math.min(...ys)], high: [Math.max(...xs), Math.max(...ys)] };
}

/** @type {(points: Point[]) => Point} */
export function middle(points) {
  const [x, y] = points.reduce(plus);
  return [x / points.length, y / points.length];
}

/** @type {(points: Point[]) => string} */
export const outline = (points) => `M${points.join("L")}Z`;

/**
 * How far a point is from a polygon, a line or another point. Inside, it is 0.
 * @type {(at: Point, corners: Point[]) => number}
 */
export function distanceTo(at, corners) {
  let inside = false;
  let nearest = Infinity;
  corners.forEach((a, i) => {
    const b = corners[(i + 1) % corners.length];
    const [dx, dy] = minus(b, a);
    const along = clamp(((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    nearest = Math.min(nearest, distance(at, [a[0] + along * dx, a[1] + along * dy]));
    if (a[1] > at[1] !== b[1] > at[1] && at[0] < a[0] + (dx * (at[1] - a[1])) / dy) inside = !inside;
  });
  return inside ? 0 : nearest;
}

/** @type {(target: Target) => number} across its narrower way */
export function widthOf({ points, radius = 0 }) {
  const { low, high } = bounds(points);
  return Math.min(...minus(high, low)) + 2 * radius;
}

/**
 * The target on top at a point. Failing that it is the nearest of those that
 * would reach the point, if all were at least `finger` across.
 * @type {(targets: Target[], at: Point, finger: number) => Target | undefined}
 */
export function targetAt(targets, at, finger) {
  let found;
  let nearest = Infinity;
  for (const target of targets) {
    const gap = Math.max(0, distanceTo(at, target.points) - (target.radius ?? 0));
    if (gap <= nearest && gap <= Math.max(0, (finger - widthOf(target)) / 2)) [found, nearest] = [target, gap];
  }
  return found;
}

/**
 * The index of the place that an arrow key leads to, or -1. Straight ahead is best.
 * @type {(places: Point[], from: Point, direction: Point) => number}
 */
export function placeToward(places, from, direction) {
  const costs = places.map((place) => {
    const [dx, dy] = minus(place, from);
    const ahead = dx * direction[0] + dy * direction[1];
    return ahead > 1 ? ahead + 2 * Math.abs(dx * direction[1] - dy * direction[0]) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** @type {(frame: Frame, cell: Point) => Point} */
export const pointOf = ({ origin, step }, [x, y]) => [origin[0] + x * step[0], origin[1] + y * step[1]];

/** @type {(frame: Frame, at: Point) => Point} */
export const cellAt = ({ origin, step }, [x, y]) => [(x - origin[0]) / step[0], (y - origin[1]) / step[1]];

/** @type {Record<string, Point | undefined>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(tag: string, attributes?: Record<string, string | number>) => SVGElement} */
export function shape(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
