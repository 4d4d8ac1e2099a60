// Square names, places on the screen, and FEN's first field. No rule of chess is known here.

/** @typedef {"white" | "black"} Side */
/** @typedef {Map<string, string>} Placement Pieces, such as `wN`, by square. */

export const FILES = [..."abcdefgh"];

/** Every square in FEN's order, which is reading order with White at the bottom. */
export const SQUARES = [..."87654321"].flatMap((rank) => FILES.map((file) => file + rank));

/**
 * Column and row from the top left of the screen.
 * @param {string} square
 * @param {Side} bottom
 */
export function placeOf(square, bottom) {
  const index = bottom === "white" ? SQUARES.indexOf(square) : 63 - SQUARES.indexOf(square);
  return { x: index % 8, y: Math.floor(index / 8) };
}

/** @param {number} x @param {number} y @param {Side} bottom */
export function squareAt(x, y, bottom) {
  if (x < 0 || x >= 8 || y < 0 || y >= 8) return null;
  const index = Math.floor(y) * 8 + Math.floor(x);
  return SQUARES[bottom === "white" ? index : 63 - index];
}

/** @param {string} a @param {string} b */
export function distance(a, b) {
  const [from, to] = [placeOf(a, "white"), placeOf(b, "white")];
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/** @param {string} move In UCI. */
export const endsOf = (move) => [move.slice(0, 2), move.slice(2, 4)];

/** @param {string} fen @returns {Side} */
export const sideToMove = (fen) => (fen.split(" ")[1] === "b" ? "black" : "white");

/** @param {Side} side @returns {Side} */
export const opposite = (side) => (side === "white" ? "black" : "white");

/** @param {string} fen @returns {Placement} */
export function readPlacement(fen) {
  const letters = fen
    .split(" ")[0]
    .replaceAll("/", "")
    .replace(/\d/g, (count) => ".".repeat(Number(count)));
  const placement = new Map();
  SQUARES.forEach((square, index) => {
    const letter = letters[index] ?? "";
    if (/[KQRBNP]/.test(letter)) placement.set(square, `w${letter}`);
    if (/[kqrbnp]/.test(letter)) placement.set(square, `b${letter.toUpperCase()}`);
  });
  return placement;
}

/** @param {Placement} placement */
export function writePlacement(placement) {
  const letters = SQUARES.map((square) => {
    const [side, letter] = placement.get(square) ?? "w.";
    return side === "w" ? letter : letter.toLowerCase();
  });
  return letters
    .join("")
    .replace(/.{8}(?!$)/g, "$&/")
    .replace(/\.+/g, (gap) => String(gap.length));
}
