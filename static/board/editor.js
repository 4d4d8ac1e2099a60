import { html, icon, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Board } from "./board.js";
import { pieceName } from "./pieces.js";
import { locate } from "./pointer.js";
import { endsOf, writePlacement } from "./squares.js";

/** @import { Placement } from "./squares.js" */

const PIECES = ["w", "b"].map((side) => [..."KQRBNP"].map((letter) => side + letter));

/** A board on which pieces are put anywhere, from a palette of tools. */
export class Editor {
  /** `hand`, `trash` or a piece. */
  #tool = "hand";
  #palette;
  #onChange;

  /**
   * @param {HTMLElement} boardElement
   * @param {HTMLElement} palette
   * @param {(placement: string) => void} onChange Gets FEN's first field.
   */
  constructor(boardElement, palette, onChange) {
    this.#palette = palette;
    this.#onChange = onChange;
    this.board = new Board(boardElement, {
      free: true,
      onMove: (move) => this.#move(move),
      onSquare: (square) =>
        this.#put(square, this.board.placement.get(square) === this.#tool ? "trash" : this.#tool),
      onDropOff: (square) => this.#put(square, "trash"),
    });
    palette.classList.add("palette");
    palette.replaceChildren(
      ...["hand", ...PIECES[0], "trash", ...PIECES[1]].map((tool) => this.#button(tool)),
    );
    this.#choose("hand");
  }

  /** @param {string} tool */
  #button(tool) {
    const isPiece = PIECES.flat().includes(tool);
    const label = isPiece ? pieceName(tool) : t(`editor-${tool}`);
    const attributes = { type: "button", "data-tool": tool, "aria-label": label, title: label };
    const element = html("button", attributes, isPiece ? pieceImage(tool) : icon(tool));
    element.addEventListener("click", () => this.#choose(tool));
    if (isPiece) this.#allowDragging(element, tool);
    return element;
  }

  /** @param {HTMLElement} element @param {string} piece */
  #allowDragging(element, piece) {
    const ghost = html("div", { class: "palette-ghost" }, pieceImage(piece));
    element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      ghost.style.transform = `translate(${event.clientX}px, ${event.clientY}px)`;
      if (!ghost.isConnected) document.body.append(ghost);
    });
    element.addEventListener("pointerup", (event) => {
      const { square } = locate(this.board, event);
      if (square) this.#put(square, piece);
    });
    element.addEventListener("lostpointercapture", () => ghost.remove());
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    this.board.mode = tool === "hand" ? "move" : "pick";
    for (const element of this.#palette.querySelectorAll("button")) {
      element.setAttribute("aria-pressed", String(element.dataset.tool === tool));
    }
  }

  /** @param {string} move */
  #move(move) {
    const [from, to] = endsOf(move);
    const placement = new Map(this.board.placement);
    placement.set(to, placement.get(from) ?? "").delete(from);
    this.#commit(placement);
  }

  /** @param {string} square @param {string} tool */
  #put(square, tool) {
    const placement = new Map(this.board.placement);
    if (tool === "trash") placement.delete(square);
    else placement.set(square, tool);
    this.#commit(placement);
  }

  /** @param {Placement} placement */
  #commit(placement) {
    const fen = writePlacement(placement);
    this.board.show({ fen });
    this.#onChange(fen);
  }
}
