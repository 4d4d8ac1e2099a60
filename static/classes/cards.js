// New sign-in cards, laid out for printing.

import { confirmAction } from "../lib/dialog.js";
import { find, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { classPath } from "./class.js";
import { drawQr } from "./qr.js";
import { forgetCards, unprinted } from "./unprinted.js";

const cards = unprinted();
const blank = find("#card", HTMLTemplateElement).content;
let printed = false;

/** @param {import("./unprinted.js").Card} card */
function draw({ label, card, link, qr }) {
  const drawn = find("li", HTMLElement, document.importNode(blank, true));
  find("[data-name]", HTMLElement, drawn).textContent = label;
  find("[data-address]", HTMLElement, drawn).textContent = link.replace(/^http:\/\/|#.*/g, "");
  find("[data-code]", HTMLElement, drawn).textContent = card;
  drawn.append(drawQr(qr));
  return drawn;
}

find(".sign-in-cards", HTMLElement).append(...cards.map(draw));
find(cards.length > 0 ? "#fresh" : "#gone", HTMLElement).hidden = false;

addEventListener("afterprint", () => {
  printed = true;
  find("[data-print]", HTMLElement).classList.remove("primary", "big");
  find("#printed", HTMLElement).classList.add("primary", "big");
});

onClick("#printed", async () => {
  if (!printed && !(await confirmAction(t("classes--not-printed"), t("classes--forget-cards")))) return;
  forgetCards();
  location.assign(classPath());
});
