// What every page's script shares: its words, its paths, and how it asks the server.

/** @type {Record<string, string>} */
const words = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * Puts a message into the reader's language. It must be one literal in double
 * quotes, so that it can be extracted, and can have no plurals.
 * @param {string} english
 * @param {Record<string, string | number>} [args]
 */
export function t(english, args = {}) {
  return (words[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(args[name]));
}

/**
 * Returns a path within the visitor's class.
 * @param {string} rest
 */
export function path(rest) {
  return (document.body.dataset.base ?? "") + rest;
}

/** The server's refusal, whose message is fit to show. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [key] Requests with the same key take effect once.
 * @property {AbortSignal} [signal]
 */

/**
 * Fetches JSON, or else text. It throws Refused, or a TypeError if the server is out of reach.
 * @param {string} url
 * @param {Options} [options]
 */
export function get(url, options = {}) {
  return ask(url, { signal: options.signal }, {});
}

/**
 * Is like get, and sends a form's fields, or any other value as JSON.
 * @param {string} url
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export function post(url, body = {}, options = {}) {
  /** @type {Record<string, string>} */
  const headers = options.key ? { "Idempotency-Key": options.key } : {};
  if (!(body instanceof URLSearchParams)) headers["Content-Type"] = "application/json";
  return ask(url, { method: "POST", body: body instanceof URLSearchParams ? body : JSON.stringify(body), signal: options.signal }, headers);
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {Record<string, string>} headers
 * @returns {Promise<any>}
 */
async function ask(url, request, headers) {
  const response = await fetch(url, { ...request, headers: { ...headers, "Referee-Person": document.body.dataset.person ?? "" } });
  const answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  if (response.ok) return answer;
  if (response.status === 401) location.reload(); // signed out, or somebody else has signed in
  throw new Refused(answer.error ?? t("Something went wrong on my side. Try again in a moment."), response.status);
}
