// Setting homework: tick things of any kind, and see them gather beside the button.

import { create, get } from "../lib/api.js";
import { find, findAll, html, onClick } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";
import { t } from "../lib/words.js";
import { classPath, fromServer } from "./class.js";

/** @typedef {{id: string, name: string, diagram: string, text: string}} Sketch */

const LONGEST_TITLE = 80;
const form = find("#homework", HTMLFormElement);
/** @type {Map<string, string>} The names of the single exercises chosen, by id: their boxes come and go. */
const exercises = new Map();

/** @param {string} name */
const input = (name) => find(`[name=${name}]`, HTMLInputElement, form);
/** @param {string} name */
const ticked = (name) => /** @type {HTMLInputElement[]} */ (findAll(`[name=${name}]:checked`, form));
/** @param {string} kind */
const panel = (kind) => find(`[data-panel=${kind}]`, HTMLElement);
const mateLength = find("[name=mate_in]", HTMLSelectElement);

/** Each thing chosen, with how many exercises it brings. */
function chosen() {
  const drillSize = input("drill_count").valueAsNumber || 0;
  const mate = mateLength.selectedOptions[0].text;
  return [
    ...ticked("lessons").map((box) => ({ title: box.dataset.title ?? "", size: Number(box.dataset.size) })),
    ...[...exercises.values()].map((title) => ({ title, size: 1 })),
    ...ticked("drills").map((box) => ({ title: box.dataset.title ?? "", size: drillSize })),
    ...ticked("levelled").map(() => ({ title: mate, size: input("puzzle_count").valueAsNumber || 0 })),
  ];
}

function showChosen() {
  const parts = chosen();
  const count = parts.reduce((sum, part) => sum + part.size, 0);
  const titles = [...new Set(parts.map((part) => part.title))];
  find("#total", HTMLElement).textContent = t(count ? "classes--chosen" : "classes--none-chosen", { count });
  find("#chosen", HTMLElement).replaceChildren(...titles.map((title) => html("li", {}, title)));
  input("title").placeholder = [...titles.join(", ")].slice(0, LONGEST_TITLE).join("");
  find("#some", HTMLElement).hidden = input("everyone").checked;
}

/** @param {Sketch} sketch */
function drawSketch({ id, name, diagram, text }) {
  const box = html("input", { type: "checkbox", checked: exercises.has(id) });
  box.addEventListener("input", () => (box.checked ? exercises.set(id, name) : exercises.delete(id)));
  const picture = html("span", { class: "sketch" }, fromServer(diagram));
  return html("li", {}, html("label", { class: "choice-tile" }, picture, box, html("small", {}, text)));
}

/**
 * Offers the exercises that a panel's menus ask for, if it has any.
 * @param {HTMLElement} within
 */
async function offer(within) {
  const menus = /** @type {HTMLSelectElement[]} */ (findAll("[data-asks]", within));
  if (menus.length === 0) return;
  const query = () => String(new URLSearchParams(menus.map((menu) => [menu.dataset.asks ?? "", menu.value])));
  const asked = query();
  const sketches = await get(`${classPath()}/choices?${asked}`);
  if (asked === query()) find(".sketches", HTMLElement, within).replaceChildren(...sketches.map(drawSketch));
}

/** @param {string} kind */
function showKind(kind) {
  for (const tab of findAll("[data-kind]"))
    tab.setAttribute("aria-pressed", String(tab.dataset.kind === kind));
  for (const other of findAll("[data-panel]")) other.hidden = other !== panel(kind);
  if (!panel(kind).querySelector(".sketches li")) offer(panel(kind));
}

async function addLinkedPuzzle() {
  const link = find("#puzzle-link", HTMLInputElement);
  const id = link.value.match(/[0-9a-f]{16}/)?.[0];
  if (!id) return;
  /** @type {Sketch[]} */
  const [sketch] = await get(`${classPath()}/choices?exercise=puzzle/${id}`);
  if (!exercises.has(sketch.id)) {
    exercises.set(sketch.id, sketch.name);
    find(".sketches", HTMLElement, panel("puzzles")).prepend(drawSketch(sketch));
  }
  link.value = "";
  showChosen();
}

onSubmit(form, async ({ title, due }) => {
  const levelled = { count: input("puzzle_count").valueAsNumber || 0, mate_in: Number(mateLength.value) };
  await create(`${classPath()}/assignments`, {
    title: title || input("title").placeholder || "-",
    due,
    lessons: ticked("lessons").map((box) => box.value),
    exercises: [...exercises.keys()],
    drills: ticked("drills").map((box) => ({
      kind: box.value,
      count: input("drill_count").valueAsNumber || 0,
    })),
    puzzles: input("levelled").checked ? levelled : null,
    pupils: input("everyone").checked ? null : ticked("pupils").map((box) => box.value),
  });
  form.inert = true;
  location.assign(`${classPath()}#assignments`);
});

for (const tab of findAll("[data-kind]"))
  tab.addEventListener("click", () => showKind(tab.dataset.kind ?? ""));
for (const within of findAll("[data-panel]")) {
  for (const menu of findAll("[data-asks]", within)) menu.addEventListener("change", () => offer(within));
}
onClick("#other-puzzles", () => offer(panel("puzzles")));
find("#puzzle-link", HTMLElement).addEventListener("input", addLinkedPuzzle);
form.addEventListener("input", showChosen);

const brought = new URLSearchParams(location.search).get("lesson");
for (const box of /** @type {HTMLInputElement[]} */ (findAll("[name=lessons]"))) {
  if (box.value !== brought) continue;
  box.checked = true;
  showKind(box.closest("[data-panel]")?.getAttribute("data-panel") ?? "lessons");
}
showChosen();
