// Attempts as the API gives them, and finding the one that this tab was working on.

import { create, get, onRefusal } from "../lib/api.js";

/** @import { Frame, View } from "../board/board.js" */
/** @import { Captured } from "../board/captured.js" */
/** @import { Explanation } from "../board/explain.js" */

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {string} exercise
 * @property {string} goal
 * @property {"move" | "squares" | "choice"} input
 * @property {string} prompt
 * @property {"white" | "black"} side
 * @property {{fen: string, moves: Frame[]} | null} lead_in
 * @property {string[]} arrows
 * @property {{id: string, label: string}[]} choices
 * @property {Captured} captured
 * @property {number | null} par
 * @property {number} moves_made
 * @property {boolean} can_undo
 * @property {number} hints
 * @property {boolean} solved
 * @property {number | null} stars
 * @property {number} seq
 *
 * @typedef {Task & View} Attempt
 * @typedef {{move?: string, squares?: string[], choice?: string}} Answer
 * @typedef {"illegal" | "wrong" | "continue" | "solved"} Verdict
 * @typedef {Attempt & Explanation & {verdict: Verdict, reason?: string, frames?: Frame[]}} Judged
 * @typedef {Attempt & Explanation & {answer?: Answer}} Hint
 */

/** @param {string} exercise */
const keyOf = (exercise) => `attempt:${exercise}`;

/**
 * @param {string} exercise
 * @returns {Promise<Attempt>}
 */
export async function startAttempt(exercise) {
  const attempt = await create("/attempts", { exercise });
  sessionStorage.setItem(keyOf(exercise), attempt.id);
  return attempt;
}

/**
 * This tab's attempt at the exercise; a new one if it has none, or if that was another user's.
 * @param {string} exercise
 * @returns {Promise<Attempt>}
 */
export async function resumeAttempt(exercise) {
  const id = sessionStorage.getItem(keyOf(exercise));
  const attempt = id && (await get(`/attempts/${id}`).catch(onRefusal(() => null)));
  return attempt || startAttempt(exercise);
}

/** @param {string} exercise */
export const forgetAttempt = (exercise) => sessionStorage.removeItem(keyOf(exercise));
