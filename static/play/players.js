// The two players beside the board: whose move it is, what each has captured, and who is ahead.

import { pieceName } from "../board/pieces.js";
import { opposite, sideToMove } from "../board/squares.js";
import { html, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Side } from "../board/squares.js" */
/** @import { Game, Step } from "./state.js" */

/** @param {string} letters @param {Side} owner */
function spoils(letters, owner) {
  const pieces = [...letters].map((letter) => owner[0] + letter.toUpperCase());
  const label = `${t("captured")} ${pieces.map(pieceName).join(", ")}`;
  const tray = { class: "spoils", role: "img", "aria-label": label, hidden: pieces.length === 0 };
  return html("span", tray, ...pieces.map(pieceImage));
}

/** @param {Game} game @param {Step} step @param {Side} side */
function player(game, step, side) {
  const toMove = !game.outcome && sideToMove(step.fen) === side;
  const lead = side === "white" ? step.lead : -step.lead;
  const row = html(
    "li",
    { class: "player", "data-side": side, "aria-current": toMove && "true" },
    html(
      "span",
      { class: "emblem", role: "img", "aria-label": pieceName(`${side[0]}K`) },
      pieceImage(`${side[0]}K`),
    ),
    html(
      "span",
      { class: "named" },
      html("b", {}, game.players[side]),
      spoils(step.captured[opposite(side)], opposite(side)),
    ),
  );
  if (lead > 0) {
    const label = t("play--lead", { count: lead });
    row.append(html("span", { class: "lead", role: "img", "aria-label": label, title: label }, `+${lead}`));
  }
  const mine = game.sides.length === 1 && game.sides[0] === side;
  if (toMove) row.append(html("span", { class: "tag" }, mine ? t("play--your-move") : t(`turn-${side}`)));
  return row;
}

/**
 * @param {HTMLElement} list
 * @param {Game} game
 * @param {Step} step The position shown.
 * @param {Side} bottom
 */
export function showPlayers(list, game, step, bottom) {
  list.replaceChildren(...[opposite(bottom), bottom].map((side) => player(game, step, side)));
}
