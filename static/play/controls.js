// Which of the game's buttons and notices show, and what they say.

import { opposite } from "../board/squares.js";
import { find, findAll } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { showReview } from "./review.js";
import { isMyTurn } from "./state.js";

/** @import { Game } from "./state.js" */

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);

/** @param {Record<string, unknown>} wanted By element id. */
function reveal(wanted) {
  for (const [id, shown] of Object.entries(wanted)) part(id).hidden = !shown;
}

/** @param {Record<string, unknown>} wanted By element id. */
function enable(wanted) {
  for (const [id, usable] of Object.entries(wanted)) part(id).setAttribute("aria-disabled", String(!usable));
}

/** The draw that the reader may claim: as the board stands, or with a move. @param {Game} game */
export function claimOf(game) {
  if (game.sides.length === 0) return null;
  if (game.claims.length > 0) return { label: t("play--claim"), about: "", move: undefined };
  if (game.claim_moves.length === 0) return null;
  const { move, notation, claim } = game.claim_moves[0];
  const words = { move: notation };
  return { label: t("play--claim-with", words), about: t(`play--claim-${claim}`, words), move };
}

/** @param {Game} game @param {number} shown An index of the game's line. */
export function showControls(game, shown) {
  const over = !!game.outcome;
  const playing = !over && game.sides.length > 0;
  const claim = claimOf(game);
  reveal({
    result: over,
    ended: over,
    again: game.sides.length > 0,
    invite: playing && game.seat_free,
    joining: !over && game.seat_free && !playing,
    offer: game.draw_offer && game.sides.includes(opposite(game.draw_offer)),
    claiming: claim,
    counters: !over && !game.minigame,
    tools: playing && !game.seat_free,
    "take-back": game.opponent !== "link",
    hint: game.opponent === "bot",
  });
  enable({
    "take-back": game.can_take_back,
    hint: isMyTurn(game),
    "offer-draw": game.can_offer_draw,
    "step-back": shown > 0,
    "step-on": shown < game.line.length - 1,
  });
  const won = game.winner && game.sides.includes(game.winner);
  part("result").className = `result ${won ? "good" : ""}`;
  part("result").textContent = game.headline;
  part("claim").textContent = claim?.label ?? "";
  part("claim-about").textContent = claim?.about ?? "";
  const [repetitions, quietMoves] = findAll("#counters > *");
  repetitions.textContent = t("play--repetitions", { count: game.repetitions });
  quietMoves.textContent = t("play--quiet-moves", { count: game.quiet_moves });
  showReview(game.review);
}
