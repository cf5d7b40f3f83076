// Draws one message.

/** @import {Attachment, Embed, Message} from "./types.js" */

/**
 * @typedef {object} Actions What a user can do to a message.
 * @property {(message: string, customId: string, values: string[]) => Promise<unknown>} press
 * @property {(message: string) => unknown} dismiss
 */

import { controls } from "./controls.js";
import { button, el } from "./dom.js";
import { markdown } from "./markdown.js";
import { session, userName } from "./session.js";
import { time } from "./time.js";

/** After this many milliseconds a bot can no longer finish a deferred reply. */
const tokenLife = 15 * 60 * 1000;

/**
 * @param {Message} m
 * @param {Actions} actions
 */
export function drawMessage(m, actions) {
  const article = el(
    "article",
    { className: "message" },
    heading(m),
    m.thinking && thinking(m),
    m.content && markdown(m.content),
    ...(m.embeds ?? []).map(embed),
    ...(m.files ?? []).map((file) => (file.width ? picture(file) : download(file))),
    m.rows && controls(m.rows, (customId, values) => actions.press(m.id, customId, values)),
    m.viewer && el("div", { className: "aside" }, "Only you can see this.", button("Dismiss", { onclick: () => actions.dismiss(m.id) })),
  );
  article.classList.toggle("private", !!m.viewer);
  article.classList.toggle("pinged", !!m.pinged?.includes(session.seat.user));
  article.style.setProperty("--rows", String(m.rows?.length ?? 0));
  article.dataset.messageId = m.id;
  article.dataset.revision = String(m.revision);
  return article;
}

/** @param {Message} m */
function heading({ cause, created, replyTo }) {
  return el(
    "header",
    {},
    el("strong", {}, session.state.bot.name),
    cause && el("span", { className: "cause" }, "to ", el("bdi", {}, userName(cause.user)), " ", cause.line && el("code", {}, cause.line)),
    replyTo && el("span", { className: "cause" }, "following an earlier message"),
    time(new Date(created), "t"),
  );
}

/** @param {Message} m */
function thinking(m) {
  const line = el("p", { className: "thinking" }, `${session.state.bot.name} is thinking…`);
  setTimeout(
    () => line.replaceWith(el("p", { className: "failed" }, "The bot did not answer.")),
    Date.parse(m.created) + tokenLife - Date.now(),
  );
  return line;
}

/** @param {Embed} e */
function embed(e) {
  return el(
    "div",
    { className: "embed" },
    e.author?.name && el("small", {}, e.author.name),
    e.title && el("strong", {}, e.title),
    e.description && markdown(e.description),
    ...(e.fields ?? []).map((field) => el("div", {}, el("strong", {}, field.name), markdown(field.value))),
    e.footer?.text && el("small", {}, e.footer.text),
  );
}

/**
 * A picture is given its size, so that its room is kept while it loads.
 * @param {Attachment} file
 */
function picture({ url, filename, description, width, height }) {
  const image = el("img", { src: url, alt: description ?? filename, width, height });
  image.style.setProperty("--shape", `${width} / ${height}`);
  return el(
    "figure",
    { className: "picture" },
    image,
    description && el("details", {}, el("summary", {}, "Describe the picture"), el("p", {}, description)),
  );
}

/** @param {Attachment} file */
function download({ url, filename, size }) {
  const amount = size < 1000 ? `${size} bytes` : `${Math.round(size / 1000)} kB`;
  return el("a", { className: "button download", href: url, download: filename }, `↓ ${filename}`, el("small", {}, amount));
}
