// The free board's editor: pieces, side to move and castling rights, kept in step with a FEN box.

import { Editor } from "../board/editor.js";
import { say, sayRefusal } from "../board/explain.js";
import { sideToMove, writePlacement } from "../board/squares.js";
import { onRefusal, post } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";

/** @import { Side } from "../board/squares.js" */

const stage = find("#editor", HTMLElement);
const form = find("form", HTMLFormElement, stage);
const fenBox = find("[name=fen]", HTMLInputElement, form);
const faults = find(".feedback", HTMLElement, form);
const turn = /** @type {RadioNodeList} */ (form.elements.namedItem("turn"));
const rights = /** @type {HTMLInputElement[]} */ (findAll("[name=castling]", form));
const editor = new Editor(find("#editor-board", HTMLElement), find("#palette", HTMLElement), writeFen);

/** A right can be ticked only while the pieces that the template names for it stand at home. */
function offerRights() {
  for (const right of rights) {
    const needs = right.dataset.needs?.split(" ") ?? [];
    right.disabled = needs.some((need) => editor.board.placement.get(need.slice(2)) !== need.slice(0, 2));
  }
}

function writeFen() {
  offerRights();
  const castling = rights.filter((right) => right.checked && !right.disabled).map((right) => right.value);
  fenBox.value = `${writePlacement(editor.board.placement)} ${turn.value} ${castling.join("") || "-"} - 0 1`;
  check();
}

/** @param {string} text */
function readFen(text) {
  const fen = text.trim().replace(/\s+/g, " ");
  editor.board.show({ fen });
  turn.value = sideToMove(fen.toLowerCase())[0];
  for (const right of rights) right.checked = (fen.split(" ")[2] ?? "").includes(right.value);
  offerRights();
  check();
}

/** Lists what is wrong with the position, and tells whether all is well. */
async function check() {
  const fen = fenBox.value;
  const refusal = await post("/position", { fen }).then(
    () => null,
    onRefusal((error) => error),
  );
  if (fen !== fenBox.value) return false;
  if (refusal) sayRefusal(faults, refusal);
  else say(faults);
  return !refusal;
}

/** @param {string} fen */
function load(fen) {
  fenBox.value = fen;
  readFen(fen);
}

fenBox.addEventListener("input", () => readFen(fenBox.value));
for (const input of findAll("[name=turn], [name=castling]", form)) input.addEventListener("change", writeFen);
for (const preset of findAll("[data-fen]", form))
  preset.addEventListener("click", () => load(preset.dataset.fen ?? ""));

/**
 * Shows the editor until the user is done. Gives a FEN that the server accepts, or null.
 * @param {string} fen
 * @param {Side} orientation
 * @returns {Promise<string | null>}
 */
export async function editPosition(fen, orientation) {
  editor.board.orientation = orientation;
  load(fen);
  stage.hidden = false;
  editor.board.focus();
  scrollTo(0, 0);
  const edited = await new Promise((resolve) => {
    find("#editor-cancel", HTMLElement).onclick = () => resolve(null);
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (await check()) resolve(fenBox.value);
    };
  });
  stage.hidden = true;
  scrollTo(0, 0);
  return edited;
}
