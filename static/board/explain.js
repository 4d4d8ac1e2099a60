// How the server's explanations are shown: in words beside the board, and as marks on it.

import { html, icon } from "../lib/dom.js";

/** @import { Board, Marks } from "./board.js" */
/** @typedef {{message: string, squares?: string[], marks?: Marks, advice?: Advice}} Explanation */
/** @typedef {{message: string, links: {label: string, href: string}[]}} Advice */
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

/** @param {...(Node | string)} content */
const line = (...content) => html("span", { class: "feedback-line" }, ...content);

/**
 * Says why the server refused a request, with a line for each fault of a position.
 * @param {HTMLElement} box
 * @param {{message: string, faults: string[]}} refusal
 */
export function sayRefusal(box, { message, faults }) {
  say(box, faults[0] ?? message, "bad", ...faults.slice(1).map((fault) => line(fault)));
}

/**
 * @param {Board} board
 * @param {HTMLElement} box
 * @param {Explanation} explanation
 * @param {Tone} tone
 */
export function explain(board, box, { message, squares, marks, advice }, tone) {
  const links = advice?.links.flatMap(({ label, href }) => [" ", html("a", { href }, label)]) ?? [];
  say(box, message, tone, ...(advice ? [line(advice.message, ...links)] : []));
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
