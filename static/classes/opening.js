// The projector while a class comes in: the code, and a tick for each name that has been picked.

import { get, post, request } from "../lib/api.js";
import { confirmAction } from "../lib/dialog.js";
import { button, find, findAll, html, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { classPath } from "./class.js";
import { drawQr } from "./qr.js";

/** @typedef {{id: string, label: string, picked: boolean}} Seat */
/** @typedef {{open: boolean, code: string, long_code: string, seconds: number, qr: import("./qr.js").Qr, pupils: Seat[]}} Opening */

const LOOK_EVERY_MS = 1500;
const path = `${classPath()}/opening`;
let timer = 0;
let drawn = "";

/** @param {Seat} seat */
function drawSeat({ id, label, picked }) {
  if (!picked) return html("li", {}, html("span", { class: "waiting" }, label));
  const undo = async () => {
    if (!(await confirmAction(t("classes--undo-question", { name: label }), t("classes--undo-pick")))) return;
    await request("DELETE", `${path}/${id}`);
    show(await get(path));
  };
  return html("li", {}, button({ label, icon: "tick", class: "small arrived" }, undo));
}

/** @param {Opening} opening */
function show({ open, code, long_code, seconds, qr, pupils }) {
  clearTimeout(timer);
  find("#closed", HTMLElement).hidden = open;
  for (const part of findAll("[data-while-open], #time-left")) part.hidden = !open;
  if (!open) return;
  timer = window.setTimeout(async () => show(await get(path)), LOOK_EVERY_MS);
  const minutes = Math.ceil(seconds / 60);
  find("#time-left", HTMLElement).textContent = t("classes--minutes-left", { minutes });
  // Drawing again would take the keyboard's place away.
  if (drawn === JSON.stringify([code, pupils])) return;
  drawn = JSON.stringify([code, pupils]);
  find("#code", HTMLElement).textContent = code;
  find("#long-code", HTMLElement).textContent = long_code;
  find("#qr", HTMLElement).replaceChildren(drawQr(qr));
  const count = pupils.filter((pupil) => pupil.picked).length;
  find("#arrived", HTMLElement).textContent = t("classes--arrived", { count, size: pupils.length });
  find("#seats", HTMLElement).replaceChildren(...pupils.map(drawSeat));
}

onClick("[data-open]", async () => show(await post(path, {})));
get(path).then(show);
