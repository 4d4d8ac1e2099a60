import { html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { placeOf, squareAt } from "./squares.js";

/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** @param {number} coordinate */
const onBoard = (coordinate) => Math.max(0, Math.min(7, coordinate));

/**
 * Arrows walk, Enter taps, Escape lets go, and a letter opens a box for typing a move.
 * Returns that box.
 * @param {Board} board
 */
export function listenToKeyboard(board) {
  const box = html("input", {
    class: "board-typing",
    "aria-label": t("board-type"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 24,
    hidden: true,
  });

  board.grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      const { x, y } = placeOf(board.cursor, board.orientation);
      board.focus(squareAt(onBoard(x + step[0]), onBoard(y + step[1]), board.orientation));
    } else if (event.key === "Enter" || event.key === " ") {
      board.tap(board.cursor);
    } else if (event.key === "Escape") {
      board.select(null);
    } else if (/^[\p{L}0]$/u.test(event.key) && board.mode !== "view") {
      box.hidden = false;
      box.value = event.key;
      box.focus();
    } else {
      return;
    }
    event.preventDefault();
    board.wake();
  });

  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    const text = box.value.trim();
    board.focus();
    if (event.key === "Enter" && text) board.type(text);
  });
  box.addEventListener("blur", () => {
    box.hidden = true;
  });
  return box;
}
