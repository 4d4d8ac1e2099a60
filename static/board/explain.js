// How the server's explanations are shown: in words beside the board, and as marks on it.

import { html, icon } from "../lib/dom.js";

/** @import { Board, Marks } from "./board.js" */
/** @typedef {{message: string, squares?: string[], marks?: Marks}} Explanation */
/** @typedef {"good" | "bad" | "hint" | "plain"} Tone */

const ICONS = { good: "tick", bad: "stop", hint: "hint", plain: "info" };
const BEFORE_SLIDING_BACK_MS = 380;

/**
 * Fills a `.feedback` box, or empties it.
 * @param {HTMLElement} box
 * @param {string | null} [message]
 * @param {Tone} [tone]
 * @param {...Node} extras
 */
export function say(box, message, tone = "plain", ...extras) {
  box.className = `feedback ${tone}`;
  box.replaceChildren(...(message ? [icon(ICONS[tone]), html("span", {}, message, ...extras)] : []));
}

/**
 * @param {Board} board
 * @param {HTMLElement} box
 * @param {Explanation} explanation
 * @param {Tone} tone
 */
export function explain(board, box, { message, squares, marks }, tone) {
  say(box, message, tone);
  board.mark({ ...marks, squares, tone: tone === "plain" ? "hint" : tone });
}

/**
 * Marks the culprits while the refused piece still stands where it was put.
 * @param {Board} board
 * @param {HTMLElement} box
 * @param {Explanation} refusal
 */
export async function refuse(board, box, refusal) {
  explain(board, box, refusal, "bad");
  await board.pace.pause(BEFORE_SLIDING_BACK_MS);
}
