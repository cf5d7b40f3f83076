// The switch between users, and the list of channels with their unread marks.

/** @import {Place} from "./types.js" */

import { button, byId, el, fill } from "./dom.js";
import { newer, roleName, session } from "./session.js";

const users = byId("user", HTMLSelectElement);
const places = byId("places", HTMLElement);
const standing = byId("standing", HTMLElement);
const membership = byId("membership", HTMLButtonElement);

/** @param {Place} place */
const readKey = (place) => `read/${session.seat.user}/${place.id}`;

/**
 * @typedef {object} Actions
 * @property {(user: string) => void} become
 * @property {(channel: string) => void} visit
 * @property {() => void} invite
 * @property {(hasBot: boolean) => void} setHasBot
 */

/**
 * Draws the sidebar from the session.
 * @param {Actions} actions
 */
export function drawSidebar(actions) {
  const { seat, state } = session;
  if (users.options.length !== state.users.length + 1) {
    fill(users, ...state.users.map((u) => el("option", { value: u.id }, u.name)), el("option", { value: "" }, "Someone new…"));
  }
  users.value = seat.user;
  // So that it is the end of a name that is cut short, whichever way it runs.
  users.dir = el("bdi", {}, users.selectedOptions[0]?.text).matches(":dir(rtl)") ? "rtl" : "ltr";
  users.onchange = () => {
    if (users.value) return actions.become(users.value);
    users.value = session.seat.user;
    actions.invite();
  };

  const me = state.users.find((u) => u.id === seat.user);
  standing.textContent = [...(me?.manager ? ["Manages the server"] : []), ...(me?.roles ?? []).map((id) => `@${roleName(id)}`)].join(" · ");
  membership.textContent = state.hasBot ? "Remove the bot" : "Add the bot back";
  membership.classList.toggle("primary", !state.hasBot);
  membership.hidden = state.hasBot && !me?.manager;
  membership.onclick = () => actions.setHasBot(!state.hasBot);

  const threads = (/** @type {Place} */ channel) => state.places.filter((p) => p.parent === channel.id);
  const ordered = state.places.filter((p) => !p.parent).flatMap((channel) => [channel, ...threads(channel)]);
  // Buttons are kept while the channels are the same, so that no click or focus is lost.
  const listing = ordered.map((p) => p.id).join();
  if (places.dataset.listing !== listing) {
    places.dataset.listing = listing;
    fill(places, ...ordered.map((p) => button(p.recipient ? "DM" : p.name, { className: kind(p), onclick: () => actions.visit(p.id) }, el("bdi", {}, p.name))));
  }
  ordered.forEach((place, i) => mark(places.children[i], place));
}

/** @param {Place} place */
function kind(place) {
  if (place.recipient) return "dm";
  return place.parent ? "thread" : "channel";
}

/**
 * Marks a channel as open or unread. The open one is thereby read.
 * @param {Element} element
 * @param {Place} place
 */
function mark(element, place) {
  const open = place.id === session.seat.channel;
  if (open) localStorage.setItem(readKey(place), place.latest);
  const unread = newer(place.latest, localStorage.getItem(readKey(place)) ?? "0");
  if (open && element.ariaCurrent !== "true") element.scrollIntoView({ block: "nearest", inline: "nearest" });
  element.ariaCurrent = String(open);
  element.ariaLabel = `${place.recipient ? "Direct messages with " : ""}${place.name}${unread ? ", unread" : ""}`;
  element.classList.toggle("unread", unread);
}
