// Wires the page together: what the user does goes to the server, and what the
// server reports goes to the screen.

/** @import {Answer, Change} from "./types.js" */

import * as api from "./api.js";
import { Composer } from "./composer.js";
import { button, byId, fill } from "./dom.js";
import { openForm } from "./form.js";
import { nameChannels } from "./markdown.js";
import { attempt } from "./notice.js";
import { findPlace, newer, seatInAddress, session, sit } from "./session.js";
import { shieldDoubleTaps } from "./shield.js";
import { drawSidebar } from "./sidebar.js";
import { Timeline } from "./timeline.js";

/** @type {Timeline} */
const timeline = new Timeline(
  {
    press: (message, customId, values) => attempt(() => api.press(session.seat, message, customId, values).then(receive)),
    dismiss: (message) => attempt(() => api.dismiss(session.seat, message).then(() => timeline.remove(message))),
  },
  attempt,
);

/** @param {string} line */
function send(line) {
  return attempt(() => api.command(session.seat, line).then(receive));
}

/**
 * Shows the bot's answer to something that the user did.
 * @param {Answer} answer
 */
async function receive({ outcome, message, form, rejected }) {
  if (outcome === "offline") throw new api.Refusal(session.state.hasBot ? "The bot is not connected." : "The bot has been removed from this server.");
  if (outcome === "ignored") throw new api.Refusal(`The bot did not answer.${rejected ? ` Its reply was refused: ${rejected}` : ""}`);
  if (form) openForm(form.title, form.inputs, (values) => api.submit(session.seat, form.id, values).then(receive));
  if (!message) return;
  if (outcome !== "updated") timeline.toEnd();
  await timeline.show(message);
}

const navigation = {
  /** @param {string} user */
  become(user) {
    sit({ user });
    attempt(refresh);
  },
  /** @param {string} channel */
  visit(channel) {
    sit({ channel });
    drawSidebar(navigation);
    attempt(() => timeline.load());
  },
  /** @param {boolean} hasBot */
  setHasBot(hasBot) {
    attempt(() => api.setHasBot(hasBot));
  },
  invite() {
    openForm("Add a user", [{ label: "Name", required: true, minLength: 1, maxLength: 32 }], async ([name]) => {
      navigation.become((await api.join(name)).id);
    });
  },
};

const statuses = { ready: "", waiting: "Waiting for the bot…", lost: "Reconnecting to the sandbox…" };

/** @param {keyof typeof statuses} status */
function showStatus(status) {
  document.body.dataset.status = status;
  byId("status", HTMLElement).textContent = statuses[status];
}

function drawStarters() {
  const { starters } = session.state;
  for (const box of [byId("starters", HTMLElement), byId("welcome-starters", HTMLElement)]) {
    if (box.textContent !== starters.join("")) fill(box, ...starters.map((line) => button(line, { onclick: () => send(line) })));
  }
}

/** @type {Map<string, string>} The newest message heard of, by user and channel. News can overtake a refresh. */
const heard = new Map();

function noteNews() {
  for (const place of session.state.places) {
    const id = heard.get(`${session.seat.user}/${place.id}`);
    if (id && newer(id, place.latest)) place.latest = id;
  }
}

/** Refreshes are numbered, so that a slow one cannot undo a later one. */
const refreshes = { begun: 0, shown: 0 };

/**
 * Reads everything afresh, and moves the user if their seat has gone.
 * @returns {Promise<void>}
 */
async function refresh() {
  const { user, channel } = session.seat;
  const number = ++refreshes.begun;
  const state = await api.state(user);
  if (user !== session.seat.user || number < refreshes.shown) return;
  refreshes.shown = number;
  if (!state.users.some((u) => u.id === user)) {
    sit({ user: state.users[0].id });
    return refresh();
  }
  const wasInDM = findPlace(channel)?.recipient;
  session.state = state;
  noteNews();
  if (!findPlace(session.seat.channel)) sit({ channel: (state.places.find((p) => wasInDM && p.recipient) ?? state.places[0]).id });
  follow();
  drawSidebar(navigation);
  drawStarters();
  await timeline.load();
  nameChannels();
  showStatus(state.bots > 0 && state.commands > 0 ? "ready" : "waiting");
}

/** Refreshes unasked. A failure needs no notice: reconnecting refreshes again. */
function catchUp() {
  refresh().catch((error) => {
    if (!(error instanceof api.Refusal)) throw error;
  });
}

/** @param {Change} change */
function apply({ message, deleted }) {
  if (!message) return catchUp();
  if (deleted) return timeline.remove(message.id);
  const key = `${session.seat.user}/${message.channel}`;
  if (newer(message.id, heard.get(key) ?? "0")) {
    heard.set(key, message.id);
    noteNews();
    if (findPlace(message.channel)) drawSidebar(navigation);
  }
  return timeline.show(message);
}

/** @type {{user: string, stop: () => void} | undefined} */
let following;

/**
 * Follows the changes that the present user can see. A hidden tab does not,
 * since a browser allows only six connections to one server.
 */
function follow() {
  const user = document.hidden ? undefined : session.seat.user;
  if (following?.user === user) return;
  following?.stop();
  following = undefined;
  if (user) following = { user, stop: api.follow(user, { connected: catchUp, lost: () => showStatus("lost"), changed: apply }) };
}

new Composer(send);
shieldDoubleTaps();
window.onhashchange = () => {
  sit(seatInAddress());
  attempt(refresh);
};
document.onvisibilitychange = follow;
follow();
