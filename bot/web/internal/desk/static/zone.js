// Gives a class that has no time zone its teacher's, so that homework is due at
// their midnight. It does so only once, in case they then choose UTC.

import { path, post } from "../../site/static/site.js";

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const told = path(" zone");

if (timeZone !== "UTC" && localStorage.getItem(told) === null) {
  post(path("/do/settings"), new URLSearchParams({ timezone: timeZone })).then(() => localStorage.setItem(told, ""), () => {});
}
