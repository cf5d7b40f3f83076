// The page's routes on the server.

/** @import {Answer, Change, Message, Seat, State, Suggestion, User} from "./types.js" */

/** A failure that the user should read, as opposed to a bug in the page. */
export class Refusal extends Error {}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function call(method, path, body) {
  let response, reply;
  try {
    response = await fetch(`/page/${path}`, { method, body: JSON.stringify(body) });
    reply = await response.json();
  } catch (cause) {
    throw new Refusal("The sandbox cannot be reached. Is it still running?", { cause });
  }
  if (!response.ok) throw new Refusal(reply.error);
  return reply;
}

/** @param {Seat} seat */
const at = (seat) => `users/${seat.user}/channels/${seat.channel}`;

/** @type {(user: string) => Promise<State>} */
export const state = (user) => call("GET", `state?user=${user}`);

/** @type {(name: string) => Promise<User>} */
export const join = (name) => call("POST", "users", { name });

/** @type {(hasBot: boolean) => Promise<void>} */
export const setHasBot = (hasBot) => call("PATCH", "server", { hasBot });

/** @type {(seat: Seat, limit: number) => Promise<Message[]>} */
export const messages = (seat, limit) => call("GET", `${at(seat)}/messages?limit=${limit}`);

/** @type {(seat: Seat, message: string) => Promise<void>} */
export const dismiss = (seat, message) => call("DELETE", `${at(seat)}/messages/${message}`);

/** @type {(seat: Seat, line: string) => Promise<{suggestions: Suggestion[]}>} */
export const suggest = (seat, line) => call("POST", `${at(seat)}/suggest`, { line });

/** @type {(seat: Seat, line: string) => Promise<Answer>} */
export const command = (seat, line) => call("POST", `${at(seat)}/command`, { line });

/** @type {(seat: Seat, message: string, customId: string, values: string[]) => Promise<Answer>} */
export const press = (seat, message, customId, values) => call("POST", `${at(seat)}/press`, { message, customId, values });

/** @type {(seat: Seat, form: string, values: string[]) => Promise<Answer>} */
export const submit = (seat, form, values) => call("POST", `${at(seat)}/submit`, { form, values });

/**
 * Follows the changes that a user can see, reconnecting for as long as it takes.
 * @param {string} user
 * @param {{connected(): void, lost(): void, changed(change: Change): void}} on
 * @returns {() => void} Stops following.
 */
export function follow(user, on) {
  /** @type {EventSource} */
  let source;
  let retry = 0;
  const connect = () => {
    source = new EventSource(`/page/users/${user}/events`);
    source.onopen = on.connected;
    source.onmessage = (event) => on.changed(JSON.parse(event.data));
    // A browser's own retries end at some kinds of failure.
    source.onerror = () => {
      source.close();
      retry = setTimeout(connect, 500);
      on.lost();
    };
  };
  connect();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}
