import { putAt } from "./pieces.js";
import { squareAt } from "./squares.js";

/** @import { Board } from "./board.js" */

/** A finger wobbles: a press that moves less than this part of a square is still a tap. */
const WOBBLE = 0.2;

/**
 * Where a pointer is, in squares from the top left, and the square there.
 * @param {Board} board
 * @param {PointerEvent} event
 */
export function locate(board, event) {
  const box = board.grid.getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * 8;
  const y = ((event.clientY - box.top) / box.height) * 8;
  return { x, y, square: squareAt(x, y, board.orientation) };
}

/**
 * Dragging and tapping, by mouse, finger or pen.
 * @param {Board} board
 * @param {(square: string) => HTMLElement | undefined} pieceElement
 */
export function listenToPointer(board, pieceElement) {
  const { grid } = board;
  /** @type {{from: string, x: number, y: number, piece?: HTMLElement} | null} */
  let press = null;
  /** @type {Element | null} */
  let hovered = null;
  let dragged = false;

  /** @param {string | null} square */
  const hover = (square) => {
    hovered?.classList.remove("hovered");
    hovered = square ? board.cell(square) : null;
    hovered?.classList.add("hovered");
  };

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    dragged = false;
    board.wake();
    const { x, y, square } = locate(board, event);
    press = square && board.mode === "move" ? { from: square, x, y } : null;
  });

  grid.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary || board.busy) return;
    const { x, y, square } = locate(board, event);
    if (!press.piece) {
      if (Math.hypot(x - press.x, y - press.y) < WOBBLE) return;
      press.piece = event.buttons === 0 ? undefined : pieceElement(press.from);
      if (!press.piece) return release(null);
      press.piece.classList.add("dragged");
      grid.setPointerCapture(event.pointerId);
      board.select(press.from);
    }
    putAt(press.piece, { x: x - 0.5, y: y - 0.5 });
    hover(square);
  });

  /** @param {PointerEvent | null} drop */
  function release(drop) {
    const ended = press;
    press = null;
    if (!ended?.piece) return;
    dragged = true;
    hover(null);
    ended.piece.classList.remove("dragged");
    board.drop(ended.from, drop ? locate(board, drop).square : ended.from);
  }
  grid.addEventListener("pointerup", (event) => event.isPrimary && release(event));
  grid.addEventListener("pointercancel", (event) => event.isPrimary && release(null));

  // Taps arrive as clicks, which is also what screen readers and voice control send.
  grid.addEventListener("click", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (square && !dragged) board.tap(square);
    dragged = false;
  });
}
