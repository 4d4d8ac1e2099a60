// The free board: any move on any position, explained. The address always holds what is shown.

import { Board } from "../board/board.js";
import { showCaptured } from "../board/captured.js";
import { explain, refuse, say } from "../board/explain.js";
import { showMoves, showTurn } from "../board/moves.js";
import { opposite } from "../board/squares.js";
import { onRefusal, post } from "../lib/api.js";
import { offerCopy } from "../lib/dialog.js";
import { find, findAll, html, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { editPosition } from "./position-editor.js";

/** @import { View } from "../board/board.js" */
/** @import { Captured } from "../board/captured.js" */
/** @import { Explanation } from "../board/explain.js" */
/** @import { ApiError } from "../lib/api.js" */
/** @typedef {View & Explanation & {move?: string, notation?: string, captured: Captured}} Described */

const stage = find("#free-board", HTMLElement);
const feedback = find(".feedback", HTMLElement, stage);
const START = stage.dataset.start ?? "";
const asked = new URLSearchParams(location.search);
const board = new Board(find("#board", HTMLElement), {
  orientation: asked.get("side") === "black" ? "black" : "white",
  onMove: (move) => tryMove(move).catch(onRefusal(showRefusal)),
});

/** @type {Described[]} The first position, then one for each move. */
let line = [];
let shown = 0;

const played = () => ({ fen: line[0].fen, moves: line.slice(1, shown + 1).map(({ move }) => move) });

/** @param {ApiError} refusal */
function showRefusal(refusal) {
  say(
    feedback,
    refusal.message,
    "bad",
    ...refusal.faults.map((fault) => html("span", { class: "fault" }, fault)),
  );
}

function writeAddress() {
  const { fen, moves } = played();
  const query = new URLSearchParams();
  if (fen !== START) query.set("fen", fen);
  if (moves.length > 0) query.set("moves", moves.join(" "));
  if (board.orientation === "black") query.set("side", "black");
  history.replaceState(null, "", `${location.pathname}?${query}`.replaceAll("%2F", "/").replace(/\?$/, ""));
}

/** @param {number} index */
function show(index) {
  shown = index;
  const position = line[index];
  board.show({ ...position, last_move: position.move });
  explain(board, feedback, { ...position, message: position.message || t("free-invitation") }, "plain");
  showTurn(find(".turn", HTMLElement), position.fen);
  showCaptured(find(".captured", HTMLElement), position.captured);
  showMoves(find(".moves", HTMLElement), line, index, show);
  find("#undo", HTMLElement).setAttribute("aria-disabled", String(index === 0));
  for (const link of findAll("#play-on"))
    link.setAttribute("href", `/play?${new URLSearchParams({ fen: position.fen })}`);
  writeAddress();
}

/**
 * Adds a legal move after the position shown, in place of any that followed it.
 * @param {string} move
 */
async function extend(move) {
  const judged = await post("/judge", { ...played(), move });
  if (judged.legal) line = [...line.slice(0, ++shown), judged];
  return judged;
}

/** @param {string} move */
async function tryMove(move) {
  const judged = await extend(move);
  if (!judged.legal) return refuse(board, feedback, judged);
  show(shown);
  board.announce(judged.move);
}

/** @param {string} fen @param {string[]} [moves] Played as far as they are legal. */
async function load(fen, moves = []) {
  line = [await post("/position", { fen })];
  shown = 0;
  let refusal;
  for (const move of moves) {
    const judged = await extend(move).catch(onRefusal((error) => error));
    if (judged.legal) continue;
    refusal = `${t("free-bad-link", { move })} ${judged.message}`;
    break;
  }
  show(shown);
  if (refusal) say(feedback, refusal, "bad");
}

/** @param {string} fen */
async function edit(fen) {
  stage.hidden = true;
  const edited = await editPosition(fen, board.orientation);
  if (edited || line.length === 0) await load(edited ?? START);
  stage.hidden = false;
  board.focus();
}

/** The mating line joins the move list, to be stepped through; its first moves are drawn. */
async function findMate() {
  say(feedback, t("free-searching"));
  const found = await post("/mate", played());
  const from = shown;
  for (const { move } of found.frames ?? []) await extend(move);
  show(from);
  explain(
    board,
    feedback,
    { ...found, marks: { arrows: found.keys } },
    found.status === "mate" ? "good" : "plain",
  );
}

/** @param {string} selector @param {() => Promise<unknown> | void} action */
function command(selector, action) {
  onClick(selector, () => board.whileBusy(() => action()?.catch(onRefusal(showRefusal))));
}

command("#undo", () => {
  if (shown === 0) return;
  line = line.slice(0, shown);
  show(shown - 1);
});
command("#flip", () => {
  board.orientation = opposite(board.orientation);
  writeAddress();
});
command("#new", () => load(START));
command("#edit", () => edit(line[shown].fen));
command("#mate", findMate);
command("#share", () => offerCopy(t("free-link"), location.href));
for (const kind of ["diagram", "exercise"]) {
  command(`#copy-${kind}`, async () =>
    offerCopy(t("free-block"), (await post("/block", { ...played(), kind })).text),
  );
}

// A link to a position that cannot be opens in the editor, which lists its faults.
const fen = asked.get("fen") || START;
board.whileBusy(() =>
  load(fen, asked.get("moves")?.match(/[^\s,]+/g) ?? []).catch(onRefusal(() => edit(fen))),
);
