// The free board: any move on any position, explained. The address always holds what is shown.

import { Board } from "../board/board.js";
import { showCaptured } from "../board/captured.js";
import { explain, refuse, say, sayRefusal } from "../board/explain.js";
import { showMoves, showTurn } from "../board/moves.js";
import { opposite } from "../board/squares.js";
import { onRefusal, post } from "../lib/api.js";
import { offerCopy } from "../lib/dialog.js";
import { find, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { editPosition } from "./position-editor.js";

/** @import { View } from "../board/board.js" */
/** @import { Captured } from "../board/captured.js" */
/** @import { Explanation } from "../board/explain.js" */
/** @typedef {View & Explanation & {notations: string[], captured: Captured}} Described */

const stage = find("#free-board", HTMLElement);
const feedback = find(".feedback", HTMLElement, stage);
const START = stage.dataset.start ?? "";
const asked = new URLSearchParams(location.search);
const explainRefusal = onRefusal((refusal) => sayRefusal(feedback, refusal));
const board = new Board(find("#board", HTMLElement), {
  orientation: asked.get("side") === "black" ? "black" : "white",
  onMove: (move) => tryMove(move).catch(explainRefusal),
});

/** @type {import("../board/moves.js").Line & {moves: string[]}} */
let line = { start: START, end: START, moves: [], notations: [] };
/** The position on the board, which may be partway through the line. */
let shown = { fen: START, moves: 0 };

const played = (count = shown.moves) => ({ fen: line.start, moves: line.moves.slice(0, count) });

function writeAddress() {
  const { fen, moves } = played();
  const query = new URLSearchParams();
  if (fen !== START) query.set("fen", fen);
  if (moves.length > 0) query.set("moves", moves.join(" "));
  if (board.orientation === "black") query.set("side", "black");
  history.replaceState(null, "", `${location.pathname}?${query}`.replaceAll("%2F", "/").replace(/\?$/, ""));
}

/** @param {Described} position */
function show(position) {
  shown = { fen: position.fen, moves: position.notations.length };
  board.show(position);
  const message = position.message || t("free-invitation");
  explain(board, feedback, { ...position, message }, "plain");
  showTurn(find(".turn", HTMLElement), position.fen);
  showCaptured(find(".captured", HTMLElement), position.captured);
  showMoves(find(".moves", HTMLElement), line, shown.moves, (count) => run(() => goTo(count)));
  find("#undo", HTMLElement).setAttribute("aria-disabled", String(shown.moves === 0));
  find("#play-on", HTMLAnchorElement).search = String(new URLSearchParams({ fen: position.fen }));
  writeAddress();
}

/** @param {number} count */
async function goTo(count) {
  show(await post("/position", played(count)));
}

/**
 * Makes these moves the line, in place of any that followed the position shown.
 * @param {string[]} moves
 * @param {Described} [known] Where they lead.
 */
async function setMoves(moves, known) {
  /** @type {Described} */
  const end = known ?? (await post("/position", { fen: line.start, moves }));
  line = { start: line.start, end: end.fen, moves, notations: end.notations };
  return end;
}

/** @param {string} move */
async function tryMove(move) {
  const judged = await post("/judge", { ...played(), move });
  if (!judged.legal) return refuse(board, feedback, judged);
  show(await setMoves([...played().moves, judged.move], judged));
  board.announce(judged.move);
}

/** @param {string} fen */
async function load(fen) {
  const start = await post("/position", { fen });
  line.start = start.fen;
  show(await setMoves([], start));
}

/** @param {string} fen */
async function edit(fen) {
  stage.hidden = true;
  const edited = await editPosition(fen, board.orientation);
  await (edited ? load(edited) : goTo(shown.moves));
  stage.hidden = false;
  board.focus();
}

/** The mating line joins the move list, to be stepped through; its first moves are drawn. */
async function findMate() {
  say(feedback, t("free-searching"));
  const found = await post("/mate", played());
  if (found.status !== "mate") return say(feedback, found.message);
  /** @type {{move: string}[]} */
  const frames = found.frames;
  await setMoves([...played().moves, ...frames.map(({ move }) => move)]);
  await goTo(shown.moves);
  explain(board, feedback, { message: found.message, marks: { arrows: found.keys } }, "good");
}

async function openLink() {
  const fen = asked.get("fen") || START;
  const moves = asked.get("moves")?.match(/[^\s,]+/g);
  const loaded = await load(fen).then(
    () => true,
    onRefusal(() => false),
  );
  // A position that cannot be opens in the editor, which lists its faults.
  if (!loaded) await edit(fen);
  else if (moves) show(await setMoves(moves));
}

/** @param {() => Promise<void> | void} action */
const run = (action) => board.whileBusy(() => action()?.catch(explainRefusal));

/** @type {Record<string, () => Promise<void> | void>} */
const commands = {
  undo: async () => show(await setMoves(played().moves.slice(0, -1))),
  flip() {
    board.orientation = opposite(board.orientation);
    writeAddress();
  },
  new: () => load(START),
  edit: () => edit(shown.fen),
  mate: findMate,
  share: () => offerCopy(t("free-link"), location.href),
  "copy-diagram": () => copyBlock("diagram"),
  "copy-exercise": () => copyBlock("exercise"),
};

/** @param {string} kind */
async function copyBlock(kind) {
  offerCopy(t("free-block"), (await post("/block", { ...played(), kind })).text);
}

for (const [id, action] of Object.entries(commands)) onClick(`#${id}`, () => run(action));
run(openLink);
