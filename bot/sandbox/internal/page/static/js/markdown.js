// Turns the Markdown of a message into elements.

import { el } from "./dom.js";
import { findPlace, roleName, session, userName } from "./session.js";
import { time } from "./time.js";

/** @typedef {[pattern: RegExp, build: (...groups: string[]) => Node | string]} Rule The pattern is sticky. */

/**
 * Reads text from left to right, each time by the first rule that fits. The
 * last rule must fit anywhere.
 * @param {Rule[]} rules
 * @param {string} text
 */
function parse(rules, text) {
  const parsed = new DocumentFragment();
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      parsed.append(build(...match.slice(1)));
      break;
    }
  }
  parsed.normalize();
  return parsed;
}

/** @type {Rule[]} */
const inlineRules = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (code) => el("pre", {}, code)],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (_, code) => el("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (text) => el("strong", {}, inline(text))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (text) => el("u", {}, inline(text))],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/sy, (text) => el("em", {}, inline(text))],
  [/\b_((?:\\.|[^_\\])+?)_\b/sy, (text) => el("em", {}, inline(text))],
  [/~~((?:\\.|[^\\])+?)~~/sy, (text) => el("s", {}, inline(text))],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/<@!?(\d+)>/y, (id) => mention(`@${userName(id)}`, id === session.seat.user)],
  [/<@&(\d+)>/y, (id) => mention(`@${roleName(id)}`, false)],
  [/<#(\d+)>/y, channel],
  [/<(\/[^:<>]+):\d+>/y, (command) => mention(command, false)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (unix, style = "f") => time(new Date(Number(unix) * 1000), style)],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (text, url) => link(url, inline(text))],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => link(url, url)],
  [/(https?:\/\/[^\s<>]*[^\s<>.,:;!?"')\]])/y, (url) => link(url, url)],
  [/([\p{L}\p{N}]+|.)/suy, (text) => text],
];

/** @type {Rule[]} */
const blockRules = [
  [/>>> (.*)/sy, (text) => el("blockquote", {}, parse(quotedRules, text))],
  [/((?:> [^\n]*\n?)+)/y, (lines) => el("blockquote", {}, parse(quotedRules, lines.replace(/^> /gm, "")))],
  [/# +([^\n]+)\n?/y, (text) => el("h3", {}, inline(text))],
  [/## +([^\n]+)\n?/y, (text) => el("h4", {}, inline(text))],
  [/### +([^\n]+)\n?/y, (text) => el("h5", {}, inline(text))],
  [/-# +([^\n]+)\n?/y, (text) => el("p", { className: "subtext" }, inline(text))],
  [/((?: *[-*] +[^\n]+\n?)+)/y, (lines) => el("ul", {}, ...items(lines))],
  [/((?: *\d{1,9}\. +[^\n]+\n?)+)/y, (lines) => el("ol", { start: parseInt(lines) }, ...items(lines))],
  [/\n/y, () => el("div", { className: "gap" })],
  // A paragraph runs up to a blank line or another block, but not into the middle of code.
  [/((?:```.+?```|[^\n]|\n(?!$|\n|>>> |> |#{1,3} |-# | *[-*] | *\d{1,9}\. ))+)\n?/sy, (text) => el("p", {}, inline(text))],
];

/** Quotes do not nest. */
const quotedRules = blockRules.slice(2);

/** @param {string} text */
function inline(text) {
  return parse(inlineRules, text);
}

/** @param {string} lines */
function items(lines) {
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => el("li", { className: line.startsWith(" ") ? "nested" : "" }, inline(line.replace(/^ *\S+ */, ""))));
}

/**
 * @param {string} name
 * @param {boolean} isMe
 */
function mention(name, isMe) {
  return el("bdi", { className: isMe ? "mention me" : "mention", title: name }, name);
}

/**
 * A channel's mention leads there. Its name may be news still on its way, so
 * it is filled in again by nameChannels.
 * @param {string} id
 */
function channel(id) {
  const element = el("a", { className: "mention", href: `#${session.seat.user}/${id}`, dir: "auto" }, channelName(id));
  element.dataset.channel = id;
  return element;
}

/** @param {string} id */
const channelName = (id) => `#${findPlace(id)?.name ?? "unknown channel"}`;

/** Brings the name in every channel's mention up to date. */
export function nameChannels() {
  for (const a of document.querySelectorAll("a")) if (a.dataset.channel) a.textContent = channelName(a.dataset.channel);
}

/**
 * @param {string} href
 * @param {Node | string} text
 */
export function link(href, text) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, text);
}

/** @param {string} text */
function spoiler(text) {
  const cover = el("span", { className: "spoiler", role: "button", tabIndex: 0, ariaLabel: "Spoiler" }, el("span", {}, inline(text)));
  const reveal = () => ["role", "tabindex", "aria-label"].forEach((name) => cover.removeAttribute(name));
  cover.onclick = reveal;
  cover.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") reveal();
  };
  return cover;
}

/** @param {string} text */
export function markdown(text) {
  return el("div", { className: "text" }, parse(blockRules, text));
}
