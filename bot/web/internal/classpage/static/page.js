// Makes the controls in a page's main part work.

import { Sheet } from "../../panel/static/panel.js";

export const sheet = new Sheet();

const main = document.querySelector("main");
if (main) sheet.serve(main);
