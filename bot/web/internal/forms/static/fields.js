/**
 * Returns what a form would send.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}
