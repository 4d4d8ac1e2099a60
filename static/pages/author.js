// For the author of a content folder: shows its faults, and reloads the page when a change is saved.

import { get } from "../lib/api.js";
import { find, html } from "../lib/dom.js";

const LOOK_EVERY_MS = 700;

/** @typedef {{file: string, line: number, message: string, remedy: string}} Fault */

const notice = find("#content-faults", HTMLElement);

/** @param {Fault} fault */
function item({ file, line, message, remedy }) {
  return html("li", {}, html("strong", {}, `${file}:${line}`), ` ${message} ${remedy}`);
}

/** @type {{edition: number, faults: Fault[]}} */
const shown = await get("/content");
notice.querySelector("ul")?.replaceChildren(...shown.faults.map(item));
notice.hidden = shown.faults.length === 0;

while (document.hidden || (await get("/content")).edition === shown.edition) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
}
// An attempt keeps its exercise as it was, so the old ones must not be resumed.
sessionStorage.clear();
location.reload();
