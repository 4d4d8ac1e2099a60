import { html, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { sideToMove } from "./squares.js";

/**
 * Fills a `.moves` list, whose moves can be stepped through.
 * @param {HTMLElement} list
 * @param {{fen: string, notation?: string}[]} line The first position, then one for each move.
 * @param {number} shown An index of `line`.
 * @param {(index: number) => void} onChoose
 */
export function showMoves(list, line, shown, onChoose) {
  const hadFocus = list.contains(document.activeElement);
  const buttons = line.slice(1).map(({ notation }, before) => {
    const { fen } = line[before];
    const white = sideToMove(fen) === "white";
    const follows = !white && before > 0 && sideToMove(line[before - 1].fen) === "white";
    const number = follows ? "" : `${fen.split(" ")[5]}${white ? "." : "…"} `;
    const move = html(
      "button",
      { type: "button", "aria-current": before + 1 === shown && "step" },
      number + notation,
    );
    move.addEventListener("click", () => onChoose(before + 1));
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
