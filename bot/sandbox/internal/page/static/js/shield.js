// Stops the second tap of a double tap. The bot often answers the first tap
// before the second comes, and so a new button is under the finger by then.

import { el } from "./dom.js";

/** The taps of a double tap are up to 300 milliseconds apart; this leaves a margin. */
const shieldLife = 400;

/**
 * After a tap on a button, covers that spot for a moment with something
 * invisible. Taps elsewhere, and the keyboard, work as usual.
 */
export function shieldDoubleTaps() {
  /** @param {MouseEvent} event */
  const cover = ({ target, detail, clientX, clientY }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !(target instanceof Element) || !target.closest("button")) return;
    // Refusing the press keeps the keyboard's focus where it is.
    const shield = el("div", { className: "shield", onmousedown: (press) => press.preventDefault() });
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.body.append(shield);
    setTimeout(() => shield.remove(), shieldLife);
  };
  document.addEventListener("click", cover, { capture: true });
}
