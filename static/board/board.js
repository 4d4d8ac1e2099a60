// The one board of every page. It knows no rules: it reports what the learner tries, and shows what it is told.

import { html, setAttributes, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { arrow, demonstratingHand } from "./arrows.js";
import { drawCell, makeCell } from "./cell.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pace } from "./pace.js";
import { PieceLayer, pieceName, putAt } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { askPromotion } from "./promotion.js";
import { distance, endsOf, placeOf, readPlacement, SQUARES, sideToMove } from "./squares.js";

/** @import { Placement, Side } from "./squares.js" */

/**
 * `move` tries moves, `mark` toggles squares, `pick` reports one square, `view` only shows.
 * @typedef {"move" | "mark" | "pick" | "view"} Mode
 *
 * @typedef {object} View A position, under the API's names.
 * @property {string} fen
 * @property {string | null} [last_move]
 * @property {string | null} [check]
 * @property {Record<string, string[]> | null} [dots]
 * @property {string[]} [stars_left]
 * @property {string[]} [focus]
 *
 * @typedef {{move: string, fen: string, check?: string | null}} Frame A move, and the position after it.
 *
 * @typedef {object} Marks What an explanation points at.
 * @property {string[]} [squares] Ringed.
 * @property {string[]} [arrows]
 * @property {string[]} [crosses]
 * @property {string[]} [barred]
 * @property {"bad" | "good" | "hint"} [tone] The colour of rings and arrows.
 *
 * @typedef {object} Options
 * @property {Mode} [mode]
 * @property {Side} [orientation] The side at the bottom.
 * @property {string} [thumbnail] Makes the board a small picture with this name, as on a wall of boards.
 * @property {boolean} [free] Pieces go anywhere and never promote, as in an editor.
 * @property {(move: string) => unknown} [onMove] Gets UCI or typed text. The board waits for it;
 *   unless it has shown another position by then, the piece slides back.
 * @property {(square: string) => void} [onSquare] A square was picked, marked or unmarked.
 * @property {(square: string) => void} [onDropOff] The piece on a square was dragged off the board.
 */

const BETWEEN_MOVES_MS = 650;

export class Board {
  grid = html("div", { class: "board-grid", role: "grid", "aria-label": t("board") });
  /** The square that holds the board's one tab stop. */
  cursor = "a1";
  /** @type {Placement} */
  placement = new Map();
  /** @type {Set<string>} The squares toggled in `mark` mode. */
  marked = new Set();
  pace = new Pace();

  #options;
  #cells = new Map(SQUARES.map((square) => [square, makeCell(square)]));
  #pieces = new PieceLayer();
  #arrows = svg("svg", { class: "board-arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #voice = html("p", { class: "visually-hidden", "aria-live": "polite" });
  /** @type {Mode} */
  #mode = "view";
  /** @type {Side} */
  #orientation = "white";
  /** @type {View} */
  #view = { fen: "" };
  /** @type {Marks} */
  #marks = {};
  /** @type {string | null} */
  #selected = null;
  /** @type {HTMLElement | undefined} */
  #hand;

  /** @param {HTMLElement} element @param {Options} [options] */
  constructor(element, options = {}) {
    this.element = element;
    this.#options = options;
    element.classList.add("board");
    element.replaceChildren(this.grid, this.#pieces.element, this.#arrows);
    if (options.thumbnail) {
      element.classList.add("thumbnail");
      setAttributes(element, { role: "img", "aria-label": options.thumbnail });
      this.grid.inert = true;
    } else {
      element.append(listenToKeyboard(this), this.#voice);
      this.grid.setAttribute("aria-description", t("board-keys"));
      listenToPointer(this, (square) => this.#pieces.at(square));
      for (const [square, cell] of this.#cells)
        cell.addEventListener("focus", () => this.#moveCursor(square));
    }
    this.orientation = options.orientation ?? "white";
    this.mode = options.thumbnail ? "view" : (options.mode ?? "move");
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    this.element.dataset.mode = mode;
    this.select(null);
  }

  get marks() {
    return this.#marks;
  }

  get orientation() {
    return this.#orientation;
  }

  set orientation(side) {
    if (side === this.#orientation && this.grid.hasChildNodes()) return;
    this.#orientation = side;
    const cells = [...this.#cells.values()];
    if (side === "black") cells.reverse();
    const rows = [0, 8, 16, 24, 32, 40, 48, 56].map((first) => cells.slice(first, first + 8));
    this.grid.replaceChildren(...rows.map((row) => html("div", { role: "row" }, ...row)));
    this.#settle();
    this.mark(this.#marks);
  }

  /** @param {string} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.#cells.get(square));
  }

  /**
   * Shows a position; the pieces glide to it. Marks stay until the next `mark`.
   * @param {View} view
   */
  show(view) {
    this.#view = view;
    const held = this.placement.get(this.#selected ?? "");
    this.placement = readPlacement(view.fen);
    if (this.placement.get(this.#selected ?? "") !== held) this.#selected = null;
    if (!this.element.contains(document.activeElement)) this.cursor = this.#firstOwnPiece() ?? this.cursor;
    this.#settle();
    this.#draw();
  }

  /**
   * Replaces the marks; with none, clears them.
   * @param {Marks} [marks]
   */
  mark(marks = {}) {
    this.#marks = marks;
    this.#hand?.remove();
    const tone = marks.tone ?? "bad";
    this.element.dataset.tone = tone;
    this.#arrows.replaceChildren(...(marks.arrows ?? []).map((move) => arrow(move, this.orientation, tone)));
    this.#draw();
  }

  /**
   * Draws the moves as arrows, and has a hand act them out until the learner touches the board.
   * @param {string[]} moves
   */
  demonstrate(moves) {
    this.mark({ arrows: moves, tone: "hint" });
    if (moves.length > 0)
      this.#hand = this.#pieces.element.appendChild(demonstratingHand(moves, this.orientation));
  }

  /** @param {Iterable<string>} squares */
  setMarked(squares) {
    this.marked = new Set(squares);
    this.#draw();
  }

  /**
   * Tells a screen reader of a move that the position shown has just made.
   * @param {string} move
   */
  announce(move) {
    const [from, to] = endsOf(move);
    const piece = this.placement.get(to);
    if (piece) this.#voice.textContent = t("board-moved", { piece: pieceName(piece), from, to });
  }

  /**
   * Shows positions in turn, a move at a time.
   * @param {Frame[]} frames
   */
  async play(frames) {
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await this.pace.pause(BETWEEN_MOVES_MS);
      const stars_left = this.#view.stars_left?.filter((star) => star !== endsOf(frame.move)[1]);
      this.show({ ...frame, last_move: frame.move, stars_left });
      this.announce(frame.move);
    }
  }

  /**
   * Takes no move while `work` runs. Work that was running is hurried to its end first.
   * @param {() => unknown} work
   */
  whileBusy(work) {
    return this.pace.run(async () => {
      this.element.dataset.busy = "";
      try {
        await work();
      } finally {
        delete this.element.dataset.busy;
        this.#settle();
      }
    });
  }

  get busy() {
    return this.pace.busy;
  }

  /** @param {string | null} [square] */
  focus(square) {
    this.cell(square ?? this.cursor).focus({ preventScroll: true });
  }

  /** The learner touched the board, or pressed a key on it. */
  wake() {
    this.#hand?.remove();
    this.pace.hurry();
  }

  /** @param {string | null} square */
  select(square) {
    this.#selected = square;
    this.#draw();
  }

  /** @param {string} square */
  tap(square) {
    if (this.mode === "view" || this.busy) return;
    if (this.mode !== "move") return this.#pick(square);
    const from = this.#selected;
    const piece = this.placement.get(square);
    // Tapping a second piece of one colour is a change of mind; dragging onto it is a try.
    if (from && piece?.[0] !== this.placement.get(from)?.[0]) return this.drop(from, square);
    this.select(piece && square !== from ? square : null);
    if (piece && this.#selected) this.#voice.textContent = this.#describeSelection(piece, square);
  }

  /** @param {string} from @param {string | null} to */
  drop(from, to) {
    if (to === from || !to || this.busy) {
      if (!to) this.#options.onDropOff?.(from);
      return this.#settle();
    }
    this.select(null);
    this.whileBusy(async () => {
      const element = this.#pieces.at(from);
      if (!element) return;
      element.classList.add("tried");
      putAt(element, placeOf(to, this.orientation));
      const side = element.dataset.piece?.[0] ?? "w";
      const promotion = this.#looksLikePromotion(from, to) ? await askPromotion(this.element, side) : "";
      if (promotion !== null) await this.#options.onMove?.(from + to + promotion);
    });
  }

  /** @param {string} text A move; or squares, where squares are asked for. */
  type(text) {
    if (this.busy) return;
    if (this.mode === "move" && !this.#options.free) {
      this.select(null);
      this.whileBusy(() => this.#options.onMove?.(text));
    } else {
      for (const square of text.toLowerCase().match(/[a-h][1-8]/g) ?? []) this.tap(square);
    }
  }

  /** @param {string} square */
  #pick(square) {
    if (this.mode === "mark") {
      if (!this.marked.delete(square)) this.marked.add(square);
      this.#draw();
      this.#voice.textContent = this.cell(square).getAttribute("aria-label");
    }
    this.#options.onSquare?.(square);
  }

  /** @param {string} piece @param {string} square */
  #describeSelection(piece, square) {
    const squares = this.#view.dots?.[square]?.join(", ");
    const selected = t("board-selected", { piece: pieceName(piece), square });
    return squares ? `${selected} ${t("board-dots", { squares })}` : selected;
  }

  /** @param {string} from @param {string} to */
  #looksLikePromotion(from, to) {
    const piece = this.placement.get(from);
    const arrives = (piece === "wP" && to[1] === "8") || (piece === "bP" && to[1] === "1");
    const { dots } = this.#view;
    return arrives && !this.#options.free && (dots ? !!dots[from]?.includes(to) : distance(from, to) < 2);
  }

  #firstOwnPiece() {
    const side = sideToMove(this.#view.fen)[0];
    return this.#view.focus?.[0] ?? [...this.placement].find(([, piece]) => piece[0] === side)?.[0];
  }

  /** @param {string} square */
  #moveCursor(square) {
    this.cursor = square;
    for (const [name, cell] of this.#cells) cell.tabIndex = name === square ? 0 : -1;
  }

  /** Puts every piece where the position has it. */
  #settle() {
    this.#pieces.show(this.placement, this.orientation, this.#view.last_move);
  }

  #draw() {
    const view = this.#view;
    const squaresByState = Object.entries({
      selected: [this.#selected],
      dot: view.dots?.[this.#selected ?? ""],
      star: view.stars_left,
      focus: view.focus,
      check: [view.check],
      marked: [...this.marked],
      ringed: this.#marks.squares,
      cross: this.#marks.crosses,
      barred: this.#marks.barred,
      last: endsOf(view.last_move ?? ""),
    });
    for (const [square, cell] of this.#cells) {
      const states = squaresByState
        .filter(([, squares]) => squares?.includes(square))
        .map(([state]) => state);
      drawCell(cell, this.placement.get(square), states);
    }
    this.#moveCursor(this.cursor);
  }
}
