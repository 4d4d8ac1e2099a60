// A solved puzzle's moves, to watch again or to step through.

import { showMoves } from "../board/moves.js";
import { button, find, findAll, html } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Frame } from "../board/board.js" */
/** @import { Player } from "../player/player.js" */
/** @typedef {{fen: string, moves: (Frame & {notation: string})[]}} Replay */

const EACH_MOVE_MS = 900;

/**
 * @param {Player} player
 * @param {Replay} replay
 * @param {number | null} [difficulty]
 */
export function offerReplay({ board }, { fen, moves }, difficulty) {
  const line = [{ fen }, ...moves.map((frame) => ({ ...frame, last_move: frame.move }))];
  const written = { start: fen, end: line[moves.length].fen, notations: moves.map((move) => move.notation) };
  const list = html("ol", { class: "moves", "aria-label": t("puzzles--solution") });
  /** @param {number} index */
  const step = (index) => {
    board.mark();
    board.show(line[index]);
    if (index > 0) board.announce(moves[index - 1].move);
    showMoves(list, written, index, choose);
  };
  /** @param {number} index */
  const choose = (index) => board.whileBusy(() => step(index));
  const watch = async () => {
    for (const index of line.keys()) {
      if (index > 0) await board.pace.pause(EACH_MOVE_MS);
      step(index);
    }
  };
  showMoves(list, written, moves.length, choose);
  const again = button({ label: t("puzzles--replay"), icon: "play", class: "small" }, () =>
    board.whileBusy(watch),
  );
  const note = difficulty ? html("small", { class: "muted" }, t("puzzles--difficulty", { difficulty })) : "";
  for (const earlier of findAll(".replay")) earlier.remove();
  find(".panel .status", HTMLElement).before(html("div", { class: "replay row" }, again, list, note));
}
