// Keeps each slide within the screen, and offers the whole screen.

const slide = /** @type {HTMLElement} */ (document.querySelector(".screen"));
const button = /** @type {HTMLElement} */ (document.getElementById("full-screen"));

const SMALLEST_PERCENT = 50;

/** Nobody scrolls a projector, so a long slide is set smaller. */
function fit() {
  for (let size = 100; size >= SMALLEST_PERCENT; size -= 5) {
    slide.style.fontSize = `${size}%`;
    if (slide.scrollHeight <= slide.clientHeight) return;
  }
}

new MutationObserver(fit).observe(slide, { childList: true, subtree: true, characterData: true });
new ResizeObserver(fit).observe(document.documentElement);
slide.addEventListener("load", fit, { capture: true });

button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
