// Keeps the regions of a live page up to date.

import { follow } from "../../live/static/live.js";
import { morph, parse } from "../../panel/static/html.js";
import { showAlerts, stopAsking } from "./class.js";
import "./page.js";

stopAsking();
const stream = new URL(location.href);
stream.searchParams.set("events", "");
follow(stream.href, ({ regions, alerts }) => {
  for (const [name, html] of Object.entries(regions)) {
    const region = document.querySelector(`[data-live="${name}"]`);
    if (region) morph(region, parse(html));
  }
  showAlerts(alerts);
});
