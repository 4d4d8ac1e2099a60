// Buttons, switches and forms whose markup says what they do.
//
// data-request="METHOD /path" sends data-body, or a form's fields. Then the page shows data-done,
// or the answer's link under the title data-link, or goes to data-then; else it reloads.
// data-cards sends its body for new cards. data-confirm asks first.

import "./dates.js";
import { create, request } from "../lib/api.js";
import { confirmAction, offerCopy } from "../lib/dialog.js";
import { find, findAll, onClick } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { classPath } from "./class.js";
import { handOut, unprinted } from "./unprinted.js";

/** @param {HTMLElement} element @param {object} body */
function send(element, body) {
  const [method, path] = (element.dataset.request ?? "").split(" ");
  return method === "POST" ? create(path, body) : request(method, path, body);
}

/** @param {HTMLElement} element @param {object} body */
async function sendAndGoOn(element, body) {
  const { done, link, then } = element.dataset;
  const answer = await send(element, body);
  if (done) toast(done, { tone: "good" });
  else if (link) offerCopy(link, answer.link);
  else if (then) location.assign(then);
  else {
    // Until the new page comes, a second click would do it again.
    element.inert = true;
    location.reload();
  }
}

/** @param {HTMLElement} button */
async function press(button) {
  const { confirm, cards, body = "{}" } = button.dataset;
  if (confirm && !(await confirmAction(confirm, button.textContent?.trim() ?? ""))) return;
  if (cards) handOut(await create(`${classPath()}/cards`, JSON.parse(cards)));
  else await sendAndGoOn(button, JSON.parse(body));
}

for (const button of findAll("button[data-request], button[data-cards]")) {
  let busy = false;
  button.addEventListener("click", () => {
    if (busy) return;
    busy = true;
    press(button).finally(() => {
      busy = false;
    });
  });
}

for (const form of document.querySelectorAll("form")) {
  if (!form.dataset.request) continue;
  const switches = /** @type {HTMLInputElement[]} */ (findAll("[type=checkbox]", form));
  const switched = () => Object.fromEntries(switches.map(({ name, checked }) => [name, checked]));
  onSubmit(form, (fields) => sendAndGoOn(form, { ...fields, ...switched() }));
}

for (const box of /** @type {HTMLInputElement[]} */ (findAll("input[data-request]"))) {
  box.addEventListener("change", async () => {
    await send(box, { [box.name]: box.checked }).catch((refusal) => {
      box.checked = !box.checked;
      throw refusal;
    });
    toast(t("classes--saved"), { tone: "good" });
  });
}

for (const opener of findAll("[data-opens]")) {
  const dialog = find(`#${opener.dataset.opens}`, HTMLDialogElement);
  opener.addEventListener("click", () => dialog.showModal());
  find("[data-closes]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
}

onClick("[data-print]", () => print());
for (const reminder of findAll("#unprinted")) reminder.hidden = unprinted().length === 0;
