// Brings HTML from the server's templates into the page. No other text may come this way.

/** @param {string} html */
export function parse(html) {
  return document.importNode(new DOMParser().parseFromString(html, "text/html").body, true);
}

/**
 * Makes an element's children like another's, and keeps whichever of them it can, so
 * that the focus, a finger on a button and a picture on the screen are undisturbed.
 * A child with data-key is only ever matched by its key. One with data-keep is left
 * as it is, for as long as that stays the same.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const child of [...old.childNodes]) {
    if (!keys.has(keyOf(child))) child.remove();
  }
  wanted.forEach((next, i) => {
    const kept = [...old.childNodes].slice(i).find((child) => keyOf(child) === keyOf(next));
    if (kept !== old.childNodes[i] || !kept) old.insertBefore(kept ?? next, old.childNodes[i] ?? null);
    if (kept) update(kept, next);
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, ...["data-key", "data-keep", "data-picture", "datetime"].map((name) => node.getAttribute(name))].join(" ");
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-keep], [data-picture], time")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue; // what is open is up to the reader
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morph(old, fresh);
}
