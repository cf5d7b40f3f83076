// Plays the main story as Ada and Ben, through matrix-js-sdk, and checks what that
// client makes of the bot's messages. A Go test starts the homeserver and the bot:
//
//   node story.js HOMESERVER BOT
//
// On printing "kill", it waits for a line, which says that the bot is dead. On
// printing "start", it leaves the test to start the bot again.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import * as sdk from "matrix-js-sdk";
import { logger } from "matrix-js-sdk/lib/logger.js";

const [baseUrl, bot] = process.argv.slice(2);
const patience = 90_000;
logger.disableAll();

/** One person's client. */
class Player {
  /** @param {sdk.MatrixClient} client */
  constructor(client) {
    this.client = client;
    this.id = client.getSafeUserId();
  }

  /** @param {string} name */
  static async register(name) {
    const username = `js${Math.random().toString(36).slice(2)}`;
    const made = await sdk.createClient({ baseUrl }).registerRequest({ username, password: "correct horse battery", auth: { type: "m.login.dummy" } });
    const client = sdk.createClient({ baseUrl, userId: made.user_id, accessToken: made.access_token, deviceId: made.device_id });
    await client.setDisplayName(name);
    await client.startClient({ initialSyncLimit: 100 });
    await until("the first sync", () => client.isInitialSyncComplete());
    // A gap in a sync would otherwise empty the timeline that the story reads.
    client.setCanResetTimelineCallback(() => false);
    return new Player(client);
  }

  /**
   * The bot's messages in a room, as the client shows them.
   * @param {string} room
   */
  messages(room) {
    const events = this.client.getRoom(room)?.getLiveTimeline().getEvents() ?? [];
    return events.filter((e) => e.getSender() === bot && e.getType() === "m.room.message" && !e.isRedacted() && !e.isRelation("m.replace"));
  }

  /**
   * Waits for a message whose text matches.
   * @param {string} room
   * @param {RegExp} pattern
   */
  sees(room, pattern) {
    const hasWords = (/** @type {sdk.MatrixEvent} */ e) => !e.getContent().url && pattern.test(e.getContent().body);
    return until(`${pattern}`, () => this.messages(room).findLast(hasWords), () => this.messages(room).map((e) => e.getContent().body).join("\n\n"));
  }

  /** Waits for an invitation, and joins. */
  async accept() {
    const room = await until("an invitation", () => this.client.getRooms().find((r) => r.getMyMembership() === "invite"));
    await this.client.joinRoom(room.roomId);
    await until("the room", () => room.getMyMembership() === "join");
    return room.roomId;
  }

  /**
   * @param {string} room
   * @param {string} text
   */
  say(room, text) {
    return this.client.sendTextMessage(room, text);
  }

  /**
   * @param {sdk.MatrixEvent} to
   * @param {string} body
   */
  reply(to, body) {
    return this.client.sendMessage(`${to.getRoomId()}`, { msgtype: sdk.MsgType.Text, body, "m.relates_to": { "m.in_reply_to": { event_id: `${to.getId()}` } } });
  }

  /**
   * Waits for the bot to offer a reaction, and taps it.
   * @param {sdk.MatrixEvent} on
   * @param {string} key
   */
  async tap(on, key) {
    const room = `${on.getRoomId()}`;
    const offered = () => this.client.getRoom(room)?.relations.getChildEventsForEvent(`${on.getId()}`, "m.annotation", "m.reaction")?.getSortedAnnotationsByKey();
    await until(`the reaction ${key}`, () => offered()?.some(([k]) => k === key));
    await this.client.sendEvent(room, sdk.EventType.Reaction, { "m.relates_to": { rel_type: sdk.RelationType.Annotation, event_id: `${on.getId()}`, key } });
  }
}

/**
 * Waits until there is something, and returns it.
 * @template T
 * @param {string} what
 * @param {() => T} look
 * @param {() => string} [instead] describes what there is
 * @returns {Promise<NonNullable<T>>}
 */
async function until(what, look, instead = () => "") {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(10)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}\n${instead()}`);
}

const [ada, ben] = await Promise.all([Player.register("Ada"), Player.register("Ben")]);
const { room_id: club } = await ada.client.createRoom({ name: "Maths club", invite: [ben.id] });
await ben.accept();
await ada.client.invite(club, bot);
await ada.sees(club, /Hello!/);

// A game against the referee, with a hint.
await ada.say(club, "!play poison 21 first:me");
const board = await ada.sees(club, /21 children/);
assert.match(board.getContent().formatted_body, /<strong>21 children<\/strong>/);
const picture = ada.messages(club).findLast((e) => e.getContent().msgtype === "m.image")?.getContent();
assert.match(picture?.body, /Children in the house: 21/);
const png = await fetch(`${ada.client.mxcUrlToHttp(picture?.url)}`);
assert.equal(Buffer.from(await png.arrayBuffer()).toString("latin1", 1, 4), "PNG");
await ada.say(club, "!hint");
const direct = await ada.accept();
await ada.tap(await ada.sees(direct, /Hint 1 of 3/), "Show me the idea");
await ada.sees(direct, /Hint 2 of 3/);
await ada.say(club, "!resign");
await ada.sees(club, /resigned/);

// A rated duel. Who starts is drawn by lot.
await ada.client.sendMessage(club, {
  msgtype: sdk.MsgType.Text,
  body: "!play coins 10 opponent:Ben",
  format: "org.matrix.custom.html",
  formatted_body: `!play coins 10 opponent:<a href="https://matrix.to/#/${ben.id}">Ben</a>`,
  "m.mentions": { user_ids: [ben.id] },
});
const challenge = await ben.sees(club, /Ada challenges Ben/);
assert.deepEqual(challenge.getContent()["m.mentions"], { user_ids: [ben.id] });
await ben.tap(challenge, "Accept");
const start = await ada.sees(club, /10 coins[^]*your turn/);
const [first, second] = /Ada, your turn/.test(start.getContent().body) ? [ada, ben] : [ben, ada];
await first.tap(await first.sees(club, /10 coins[^]*your turn/), "1\ufe0f\u20e3");
await second.reply(await second.sees(club, /9 coins/), "take 2");
await first.sees(club, /7 coins/);

console.log("kill");
await once(process.stdin, "data");
await first.say(club, "!move 1");
console.log("start");

await second.sees(club, /6 coins/);
await second.say(club, "!2");
await first.reply(await first.sees(club, /4 coins/), "1");
await second.reply(await second.sees(club, /3 coins/), "1");
await first.sees(club, /2 coins/);
await first.say(club, "!move take 2");
await ada.sees(club, /wins[^]*1[0-9]{3}[^]*Rematch/);

await ben.say(club, "!leaderboard");
await ben.sees(club, new RegExp(`1\\. ${first === ada ? "Ada" : "Ben"}`));
assert.ok(!ben.messages(club).some((e) => /Hint \d of 3/.test(e.getContent().body)), "Ben has seen Ada's hint");
console.log("done");
process.exit(0);
