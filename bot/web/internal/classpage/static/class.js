// Shows, over any page of a class, that it is paused or voting, or has a new notice.

import { get, path, t } from "../../site/static/site.js";

/**
 * @typedef {object} Alerts
 * @property {string} language
 * @property {boolean} paused
 * @property {boolean} voting
 * @property {{lesson: string, step?: number}[]} [set] The lessons and homework that are open.
 * @property {Notice} [notice]
 */

/** @typedef {{id: string, headline: string, match?: string, asks?: boolean}} Notice */

/** How often a page asks, unless it has a stream that tells it. */
const ASK_EVERY_MS = 3000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let paused = false;
const curtain = element("dialog", { className: "curtain", tabIndex: -1, ariaLabel: t("Paused") },
  element("span", { className: "curtain-sign", ariaHidden: "true" }),
  element("h2", {}, t("Paused")),
  element("p", {}, t("Look at your teacher. Your games and clocks are waiting for you.")),
  element("a", { href: path("/me") }, document.querySelector(".bar-me")?.textContent ?? t("Home")));
curtain.addEventListener("close", () => paused && curtain.showModal());

const toast = element("div", { className: "toast", role: "status" });
document.body.append(curtain, toast);

/** What this tab has been told of, so that nothing is announced twice. */
const seen = {
  /** @param {string} what */
  has: (what) => sessionStorage.getItem(`${document.body.dataset.person} ${what}`) !== null,
  /** @param {string} what */
  add: (what) => sessionStorage.setItem(`${document.body.dataset.person} ${what}`, ""),
  /** @param {string} what */
  delete: (what) => sessionStorage.removeItem(`${document.body.dataset.person} ${what}`),
};

/** @type {Promise<import("../../panel/static/panel.js").Sheet> | undefined} */
let sheet;

/** @param {Notice} notice */
async function openNotice({ id, match, asks }) {
  if (match && !asks) return location.assign(path(`/match/${match}`));
  sheet ??= import("../../panel/static/panel.js").then(({ Sheet }) => new Sheet());
  // One that has been taken down meanwhile has nothing to show.
  await get(path(`/notices/${id}`)).then(async (answer) => (await sheet)?.show(answer), () => {});
}

/**
 * @param {string} what
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} open
 */
function announce(what, text, label, open) {
  if (toast.dataset.what === what) return;
  const dismiss = () => {
    seen.add(what);
    hideToast();
  };
  const go = () => {
    dismiss();
    open();
  };
  toast.dataset.what = what;
  toast.replaceChildren(
    element("span", {}, text),
    element("button", { className: "primary small", onclick: go }, label),
    element("button", { className: "quiet small", onclick: dismiss, ariaLabel: t("Not now") }, "✕"));
}

function hideToast() {
  delete toast.dataset.what;
  toast.replaceChildren();
}

/**
 * A page that keeps itself up to date would go on in two languages. It starts
 * afresh, unless that would lose something that is open or being typed.
 * @param {string} language
 */
function followLanguage(language) {
  const busy = document.querySelector("dialog[open]:not(.curtain), input:focus");
  if (language !== document.documentElement.lang && document.querySelector("[data-live], #match") && !busy) location.reload();
}

/** @param {Alerts} alerts */
export function showAlerts({ notice, voting, set = [], ...alerts }) {
  followLanguage(alerts.language);
  if (paused && !alerts.paused) document.dispatchEvent(new Event("referee:resumed"));
  paused = alerts.paused && !location.pathname.startsWith(path("/me")); // a pupil can still sign out
  if (paused && !curtain.open) {
    curtain.showModal();
    curtain.focus(); // and not its link, which a stray key would follow
  } else if (!paused) {
    curtain.close();
  }

  if (!voting) seen.delete("vote");
  if (document.querySelector("[data-shows~=vote]")) voting = false;
  const onShow = document.querySelector("[data-shows~=notices]") || location.pathname === path(`/match/${notice?.match}`);
  if (notice && onShow) seen.add(notice.id);
  const calls = set.map(({ lesson, step }) => ({
    what: `${lesson} ${step}`,
    text: step ? t("The class has moved on.") : t("Your teacher has set some work."),
    open: () => location.assign(path(`/tasks/${lesson}`)),
  }));
  if (document.querySelector("[data-shows~=set]")) calls.forEach(({ what }) => seen.add(what));
  const call = calls.find(({ what }) => !seen.has(what));

  if (voting && !seen.has("vote")) announce("vote", t("The class is voting on a move."), t("Vote|#a verb"), () => location.assign(path("/vote")));
  else if (call) announce(call.what, call.text, t("Show me"), call.open);
  else if (notice && !seen.has(notice.id)) announce(notice.id, notice.headline, t("Show me"), () => openNotice(notice));
  else hideToast();
}

let asking = true;
let asked = 0;

/** Is for a page whose own stream brings the alerts. */
export function stopAsking() {
  asking = false;
}

async function ask() {
  if (!asking || document.hidden || Date.now() - asked < 1000) return;
  asked = Date.now();
  await get(path("/state")).then(showAlerts, () => {}); // the next try will do
}

setInterval(ask, ASK_EVERY_MS);
addEventListener("load", ask);
document.addEventListener("visibilitychange", ask);
document.addEventListener("referee:changed", ask);
