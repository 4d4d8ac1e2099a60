import { html, icon, setAttributes } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { pieceName } from "./pieces.js";
import { placeOf } from "./squares.js";

/**
 * The states that put a picture on a square. The others are drawn by board.css alone.
 * @type {Record<string, string>}
 */
const BADGES = { star: "star", cross: "cross", marked: "cross", barred: "barred", check: "alarm" };

/** @param {string} square */
export function makeCell(square) {
  const { x, y } = placeOf(square, "white");
  return html("div", {
    class: (x + y) % 2 ? "square dark" : "square",
    role: "gridcell",
    "data-square": square,
    "data-file": square[0],
    "data-rank": square[1],
  });
}

/**
 * Shows a square's states to the eye, and names them for a screen reader.
 * @param {HTMLElement} cell
 * @param {string | undefined} piece
 * @param {string[]} states
 */
export function drawCell(cell, piece, states) {
  const before = cell.dataset.state?.split(" ") ?? [];
  for (const state of before.filter((old) => !states.includes(old))) {
    cell.querySelector(`.badge-${state}`)?.remove();
  }
  for (const state of states.filter((added) => added in BADGES && !before.includes(added))) {
    cell.append(icon(BADGES[state], `badge badge-${state}`));
  }
  const words = [
    cell.dataset.square,
    piece && pieceName(piece),
    ...states.map((state) => t(`square-${state}`)),
  ];
  setAttributes(cell, {
    "data-state": states.join(" ") || null,
    "data-piece": piece,
    "aria-label": words.filter(Boolean).join(", "),
  });
}
