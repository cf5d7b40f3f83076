// Moves the secret of a card or a teacher's link from the address into the form.

const form = document.querySelector("form[data-way]");
const field = form?.querySelector("input.code");

function takeSecret() {
  const secret = location.hash.slice(1);
  if (!secret || !(form instanceof HTMLFormElement) || !(field instanceof HTMLInputElement)) return;
  history.replaceState(null, "", location.pathname); // or Back would show it to the next user
  if (form.dataset.way === "teacher") field.type = "password"; // the screen may be on the wall
  field.value = form.dataset.way === "card" ? secret.replace(/(.{4})(?=.)/g, "$1-") : secret;
  // A pupil is asked whether the device is shared, and nobody is signed out unasked.
  if (form.dataset.way === "teacher" && !document.querySelector("#current:not([data-owner])")) form.submit();
  else form.querySelector("button")?.focus();
}

takeSecret();
addEventListener("hashchange", takeSecret);
