// Knows whether a button is being pressed. A browser drops a click if its button
// is replaced, or moves away, between the press and the release.

/** A button that is held for more milliseconds than this holds nothing up. */
const longestPress = 2000;

/** @type {Promise<unknown>} */
let press = Promise.resolve();

document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("button")) return;
  const ended = new AbortController();
  press = new Promise((resolve) => {
    // The click comes just after the release.
    for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => setTimeout(resolve, 0), { signal: ended.signal });
    setTimeout(resolve, longestPress);
  }).then(() => ended.abort());
});

/** Waits until the button that is being pressed, if any, has had its click. */
export function fingerLifted() {
  return press;
}
