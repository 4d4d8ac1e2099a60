// The page of one game. The server judges every move, and tells the page when the game has changed.

import { Board } from "../board/board.js";
import { explain, refuse, say } from "../board/explain.js";
import { showMoves } from "../board/moves.js";
import { opposite } from "../board/squares.js";
import { create, get, onRefusal, post } from "../lib/api.js";
import { confirmAction, offerCopy } from "../lib/dialog.js";
import { find, onClick } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { celebrate } from "../lib/stars.js";
import { t } from "../lib/words.js";
import { claimOf, showControls } from "./controls.js";
import { showPlayers } from "./players.js";
import { isMyTurn } from "./state.js";

/** @import { ApiError } from "../lib/api.js" */
/** @import { Game } from "./state.js" */

/** The computer's reply waits a moment, so that a child sees it happen. */
const BEFORE_REPLY_MS = 500;

const stage = find("#game", HTMLElement);
const feedback = find("#feedback", HTMLElement);
const path = `/games/${stage.dataset.id}`;

/** @type {Game} */
let game = await get(path);
/** An index of the game's line. */
let shown = 0;
/** @type {{seq: number, move: string} | null} The hint that has so far named only its piece. */
let hinted = null;

const board = new Board(find("#board", HTMLElement), {
  orientation: game.sides[0] ?? "white",
  onMove: (move) => tryMove(move).catch(onRefusal(showRefusal)),
});

/** @param {number} index */
function showPosition(index) {
  const step = game.line[index];
  const present = index === game.line.length - 1;
  shown = index;
  const mode = present && isMyTurn(game) ? "move" : "view";
  if (board.mode !== mode) board.mode = mode;
  board.show({ ...step, dots: present ? game.dots : null });
  showPlayers(find("#players", HTMLElement), game, step, board.orientation);
  showMoves(find(".moves", HTMLElement, stage), game.moves, index, show);
}

/** @param {number} index */
function show(index = game.line.length - 1) {
  if (!game.line[index]) return;
  showPosition(index);
  showControls(game, index);
  const lookingBack = { message: game.outcome ? "" : t("play--looking-back") };
  explain(board, feedback, index === game.line.length - 1 ? game : lookingBack, "plain");
}

/** @param {Game} next Its new moves are played out one by one. */
async function advance(next) {
  if (next.seq < game.seq) return;
  const before = game;
  game = next;
  board.mark();
  for (let index = Math.max(before.line.length, next.line.length - 2); index < next.line.length; index++) {
    showPosition(index);
    board.announce(next.line[index].last_move ?? "");
    if (index < next.line.length - 1) await board.pace.pause(BEFORE_REPLY_MS);
  }
  show();
  if (!next.outcome || before.outcome) return;
  find("#result", HTMLElement).focus({ preventScroll: true });
  if (next.winner && next.sides.includes(next.winner)) celebrate(board.grid, board.grid.clientWidth / 2, 24);
}

/** @param {Game} next A state from the event stream. It waits its turn, so as not to hurry a move being shown. */
async function catchUp(next) {
  while (board.busy) await new Promise((resolve) => setTimeout(resolve, 50));
  if (next.seq > game.seq) await board.whileBusy(() => advance(next));
}

/** @param {ApiError} refusal */
const showRefusal = (refusal) => say(feedback, refusal.message, "bad");

/** @param {string} move */
async function tryMove(move) {
  const judged = await post(`${path}/moves`, { move, seq: game.seq });
  await (judged.legal ? advance(judged) : refuse(board, feedback, judged));
}

/** @param {string} action @param {object} [body] */
const act = async (action, body) => advance(await post(`${path}/${action}`, { ...body, seq: game.seq }));

/** The first press names the piece, the second shows the move. */
async function hint() {
  if (shown !== game.line.length - 1) show();
  if (hinted?.seq === game.seq) return board.demonstrate([hinted.move]);
  const advice = await post(`${path}/hint`, {});
  hinted = { seq: game.seq, move: advice.answer.move };
  explain(board, feedback, { ...advice, message: `${advice.message} ${t("play--hint-again")}` }, "hint");
}

async function playAgain() {
  const { opponent, level, minigame } = game;
  const start = minigame ? { minigame } : { fen: game.line[0].fen };
  const { id } = await create("/games", { opponent, level, color: game.sides[0], ...start });
  location.assign(`/play/${id}`);
}

/** @param {string} selector @param {() => Promise<unknown>} action */
function command(selector, action) {
  const usable = () => find(selector, HTMLElement).getAttribute("aria-disabled") !== "true";
  onClick(selector, () => usable() && board.whileBusy(() => action().catch(onRefusal(showRefusal))));
}

command("#hint", hint);
command("#take-back", () => act("undo"));
command("#offer-draw", () => act("draw", { action: "offer" }));
command("#accept", () => act("draw", { action: "accept" }));
command("#decline", () => act("draw", { action: "decline" }));
command("#claim", () => act("claim", { move: claimOf(game)?.move }));
command("#again", playAgain);
command("#resign", async () => {
  if (await confirmAction(t("play--resign-question"), t("play--resign"))) await act("resign");
});
// Joining may make a guest, whose name belongs in the page's header.
command("#join", () => post(`${path}/join`, {}).then(() => location.reload()));
onClick("#copy-link", () => {
  const link = find("#copy-link", HTMLElement);
  offerCopy(link.dataset.title ?? "", link.textContent ?? "");
});
onClick("#step-back", () => show(shown - 1));
onClick("#step-on", () => show(shown + 1));
onClick("#flip", () => {
  board.orientation = opposite(board.orientation);
  showPosition(shown);
});

show();
if (!game.outcome && game.sides.length > 0) board.focus();
if (!game.outcome) follow(`${path}/events`, catchUp, () => get(path));
