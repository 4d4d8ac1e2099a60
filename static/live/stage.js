// What the whole room sees of a step: the board with its marks, the words, and the revealed answers.

import { find, html } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Board, Marks, View } from "../board/board.js" */
/** @import { Verdict } from "../player/attempt.js" */

/**
 * @typedef {{label: string, pupils: number, verdict: Verdict | null}} Row
 * @typedef {{rows: Row[], solved: number, helped: number, solution: string[]}} Answers
 *
 * @typedef {object} Stage
 * @property {string} lesson
 * @property {string} round
 * @property {number} version
 * @property {"free" | "show" | "ask" | "practise" | "games"} activity
 * @property {string} title
 * @property {number} step
 * @property {number} steps
 * @property {string} prose
 * @property {string | null} caption
 * @property {{prompt: string, choices: string[], lead_in: string | null} | null} task
 * @property {View} board
 * @property {"white" | "black"} side
 * @property {Marks} marks
 * @property {string[]} arrows
 * @property {string[]} rings
 * @property {boolean} can_undo
 * @property {Answers | null} revealed
 */

/** @param {string} selector @param {string | null} [text] */
export function write(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
  element.hidden = !text;
}

/** @param {Stage | null} stage */
export const isAsking = (stage) => stage?.activity === "ask" && !stage.revealed;

/** @param {Board} board @param {Stage} stage */
export function showBoard(board, { board: view, side, marks, arrows, rings }) {
  board.orientation = side;
  board.show(view);
  board.mark({ ...marks, arrows: [...(marks.arrows ?? []), ...arrows], squares: rings, tone: "hint" });
}

/** @param {Stage} stage @param {string | null} [errand] What the class is busy with instead. */
export function showWords(stage, errand = null) {
  const { task, revealed } = stage;
  const isPoll = isAsking(stage) && !task;
  write("#title", errand ? document.title.split(" · ")[0] : stage.title);
  write(
    "#step",
    stage.steps > 1 && !errand ? t("live--step", { step: stage.step + 1, steps: stage.steps }) : "",
  );
  find("#words-of-step", HTMLElement).classList.toggle("away", !!errand);
  write("#errand", errand);
  // The server has sanitised it.
  find("#prose", HTMLElement).innerHTML = revealed || isPoll ? "" : stage.prose;
  find("#prose", HTMLElement).classList.toggle("before-exercise", !!task);
  write("#task", isPoll ? t("live--poll") : task?.prompt);
  write("#caption", task ? task.lead_in : stage.caption);
  const choices = revealed ? [] : (task?.choices ?? []);
  find("#offered", HTMLElement).replaceChildren(
    ...choices.map((label) => html("li", { class: "tag" }, label)),
  );
  showAnswers(find("#revealed", HTMLElement), revealed);
}

/** @param {Verdict} verdict */
export function verdictTag(verdict) {
  const isRight = verdict === "solved" || verdict === "continue";
  return html(
    "span",
    { class: `tag ${isRight ? "good" : "bad"}` },
    t(`live--${isRight ? "right" : verdict}`),
  );
}

/** @param {HTMLElement} host @param {Answers | null} answers */
export function showAnswers(host, answers) {
  host.hidden = !answers;
  if (!answers) return host.replaceChildren();
  const { rows, solution, solved, helped } = answers;
  const most = rows[0]?.pupils;
  const row = (/** @type {Row} */ { label, pupils, verdict }) =>
    html(
      "li",
      {},
      html("strong", {}, label),
      verdict ? verdictTag(verdict) : html("span"),
      html("progress", { max: most, value: pupils, "aria-hidden": "true" }),
      html("b", {}, String(pupils)),
    );
  const totals = [
    solved && t("live--solved", { count: solved }),
    helped && t("live--helped", { count: helped }),
  ].filter(Boolean);
  const lines = solution.map((line) => html("span", { class: "feedback-line" }, line));
  const said = html("span", {}, html("strong", {}, t("live--solution")), ...lines);
  host.replaceChildren(
    lines.length > 0 ? html("p", { class: "feedback good" }, said) : "",
    most ? html("ol", { class: "answers" }, ...rows.map(row)) : html("p", {}, t("live--no-answers")),
    totals.length > 0 ? html("p", { class: "muted" }, totals.join(" · ")) : "",
  );
}
