import { html, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { sideToMove } from "./squares.js";

/** @typedef {{start: string, end: string, notations: string[]}} Line Moves, with the FENs before and after them all. */

/** @param {string} fen */
const plyOf = (fen) => 2 * Number(fen.split(" ")[5]) + (sideToMove(fen) === "black" ? 1 : 0);

/** @param {Line} line @param {number} index */
function numberOf({ start, end, notations }, index) {
  // On a teaching board one side may move twice running; then each move gets a number.
  if (plyOf(end) - plyOf(start) !== notations.length) return `${index + 1}. `;
  const ply = plyOf(start) + index;
  if (ply % 2 === 0) return `${ply / 2}. `;
  return index === 0 ? `${(ply - 1) / 2}… ` : "";
}

/**
 * Fills a `.moves` list, whose moves can be stepped through.
 * @param {HTMLElement} list
 * @param {Line} line
 * @param {number} shown How many of the moves the board shows.
 * @param {(shown: number) => void} onChoose
 */
export function showMoves(list, line, shown, onChoose) {
  const hadFocus = list.contains(document.activeElement);
  const buttons = line.notations.map((notation, index) => {
    const attributes = { type: "button", "aria-current": index + 1 === shown && "step" };
    const move = html("button", attributes, numberOf(line, index) + notation);
    move.addEventListener("click", () => onChoose(index + 1));
    return move;
  });
  list.replaceChildren(...buttons.map((move) => html("li", {}, move)));
  const current = buttons[shown - 1];
  if (hadFocus) current?.focus();
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
}

/**
 * Says in a `.turn` line whose move it is.
 * @param {HTMLElement} element
 * @param {string} fen
 */
export function showTurn(element, fen) {
  const side = sideToMove(fen);
  element.replaceChildren(pieceImage(`${side[0]}K`), t(`turn-${side}`));
}
