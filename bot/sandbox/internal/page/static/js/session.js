// What this tab knows: the server's state, who is looking, and where. The seat
// is kept in the address, so that it survives a reload and two tabs can differ.

/** @import {Seat, State} from "./types.js" */

/** Returns the seat that the address names. */
export function seatInAddress() {
  const [, user = "0", channel = "0"] = /^#(\d+)\/(\d+)$/.exec(location.hash) ?? [];
  return { user, channel };
}

export const session = {
  /** @type {Seat} Replaced, never changed, so that it can be compared after a wait. */
  seat: seatInAddress(),
  /** @type {State} */
  state: { bot: { id: "", name: "" }, bots: 0, commands: 0, users: [], roles: [], hasBot: true, places: [], starters: [] },
};

/** @param {Partial<Seat>} change */
export function sit(change) {
  session.seat = { ...session.seat, ...change };
  history.replaceState(null, "", `#${session.seat.user}/${session.seat.channel}`);
}

/** @param {string} id */
export function userName(id) {
  return [session.state.bot, ...session.state.users].find((u) => u.id === id)?.name ?? "unknown user";
}

/** @param {string} id */
export function roleName(id) {
  return session.state.roles.find((r) => r.id === id)?.name ?? "unknown role";
}

/** @param {string} id */
export function findPlace(id) {
  return session.state.places.find((p) => p.id === id);
}

/**
 * Reports whether ID a was made after ID b.
 * @param {string} a
 * @param {string} b
 */
export function newer(a, b) {
  return BigInt(a) > BigInt(b);
}
