// Builds elements. Strings only ever become text nodes, never markup.

/** @typedef {Node | string | false | undefined} Child Empty ones are left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * Replaces the children of an element.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Makes a button that tests can find by its label, whatever else it shows.
 * @param {string} label
 * @param {Partial<HTMLButtonElement>} properties
 * @param {...Child} children What it shows, if not just the label.
 */
export function button(label, properties, ...children) {
  const element = el("button", { type: "button", ...properties }, ...(children.length ? children : [label]));
  element.dataset.label = label;
  return element;
}

/**
 * Returns an element of index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is no ${type.name}`);
  return element;
}
