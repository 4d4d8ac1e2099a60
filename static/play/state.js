// A game as the API gives it.

/** @import { Marks, View } from "../board/board.js" */
/** @import { Captured } from "../board/captured.js" */
/** @import { Line } from "../board/moves.js" */
/** @import { Side } from "../board/squares.js" */

/**
 * @typedef {object} Step The first position, or the one after a move.
 * @property {string} fen
 * @property {string | null} last_move
 * @property {string | null} check
 * @property {Captured} captured
 * @property {number} lead How many pawns' worth White is ahead.
 *
 * @typedef {{exercise: string, kind: string, ply: number, message: string}} Moment
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {number} seq Grows with every change.
 * @property {"bot" | "screen" | "link"} opponent
 * @property {number | null} level
 * @property {string | null} minigame
 * @property {Record<Side, string>} players
 * @property {Side[]} sides The sides that the reader plays.
 * @property {boolean} seat_free
 * @property {Side} turn
 * @property {Step[]} line
 * @property {Line} moves
 * @property {string | null} outcome
 * @property {Side | null} winner
 * @property {string | null} headline
 * @property {string} message
 * @property {string[]} squares
 * @property {Marks} marks
 * @property {string[]} claims
 * @property {{move: string, notation: string, claim: string}[]} claim_moves
 * @property {number} repetitions
 * @property {number} quiet_moves
 * @property {Side | null} draw_offer
 * @property {boolean} can_offer_draw
 * @property {boolean} can_take_back
 * @property {Moment[] | null} review
 *
 * @typedef {Table & View} Game
 */

/** @param {Game} game */
export const isMyTurn = (game) => !game.outcome && game.sides.includes(game.turn);
