import { html, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { distance, endsOf, placeOf } from "./squares.js";

/** @import { Placement, Side } from "./squares.js" */

/** As long as `--glide` in board.css. */
export const GLIDE_MS = 220;

/** @param {string} piece Such as `wN`. */
export const pieceName = (piece) => t(`piece-${piece.toLowerCase()}`);

/** @param {HTMLElement} element @param {{x: number, y: number}} place In squares. */
export function putAt(element, { x, y }) {
  element.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
}

/** The pieces as drawn. A piece keeps its element from position to position, so that it glides. */
export class PieceLayer {
  element = html("div", { class: "board-pieces", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #standing = new Map();

  /** @param {string} square */
  at(square) {
    return this.#standing.get(square);
  }

  /**
   * @param {Placement} placement
   * @param {Side} bottom
   * @param {string | null} [move] Settles which of two like pieces went where.
   */
  show(placement, bottom, move) {
    const spare = new Map(this.#standing);
    this.#standing = new Map();
    /** @param {string | undefined} from @param {string} to */
    const carry = (from, to) => {
      const element = from && spare.get(from);
      if (!element) return;
      spare.delete(from);
      this.#standing.set(to, element);
    };
    const unfilled = () => [...placement].filter(([square]) => !this.#standing.has(square));

    for (const [square, piece] of placement) {
      if (spare.get(square)?.dataset.piece === piece) carry(square, square);
    }
    const [from, to] = endsOf(move ?? "");
    if (placement.has(to) && !this.#standing.has(to)) {
      if (spare.get(from)?.dataset.piece?.[0] === placement.get(to)?.[0]) carry(from, to);
    }
    for (const [square, piece] of unfilled()) {
      const alike = [...spare.keys()].filter((origin) => spare.get(origin)?.dataset.piece === piece);
      carry(alike.sort((a, b) => distance(a, square) - distance(b, square))[0], square);
    }

    for (const element of spare.values()) {
      element.classList.add("leaving");
      setTimeout(() => element.remove(), GLIDE_MS);
    }
    for (const [square, piece] of placement) this.#draw(square, piece, bottom);
  }

  /** @param {string} square @param {string} piece @param {Side} bottom */
  #draw(square, piece, bottom) {
    const element = this.#standing.get(square) ?? this.element.appendChild(html("div"));
    this.#standing.set(square, element);
    if (element.dataset.piece !== piece) element.replaceChildren(pieceImage(piece));
    element.dataset.piece = piece;
    // A piece in the learner's hand stays there while the other side's move arrives.
    if (element.classList.contains("dragged")) return;
    element.className = "piece";
    putAt(element, placeOf(square, bottom));
  }
}
