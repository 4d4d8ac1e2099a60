// Goes through one attempt: each thing that the child tried, and what they were told.

import { Board } from "../board/board.js";
import { explain, say } from "../board/explain.js";
import { get } from "../lib/api.js";
import { button, find, html, onClick, setAttributes } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Answer, Attempt, Judged } from "../player/attempt.js" */
/** @typedef {{label: string, tried: Answer | null, result: Judged}} Step */

/** @type {{start: Attempt, steps: Step[]}} */
const { start, steps } = await get(location.pathname);
const board = new Board(find("#board", HTMLElement), { mode: "view", orientation: start.side });
const feedback = find(".stage .feedback", HTMLElement);
let shown = 0;

/** @param {Step} step */
function toneOf({ result }) {
  if (!result.verdict) return "hint";
  return result.verdict === "illegal" || result.verdict === "wrong" ? "bad" : "good";
}

const ICONS = { good: "tick", bad: "close", hint: "hint" };
const buttons = [
  button({ label: t("classes--replay-start"), class: "small" }, () => show(0)),
  ...steps.map((step, index) =>
    button({ label: step.label, icon: ICONS[toneOf(step)], class: `small ${toneOf(step)}` }, () =>
      show(index + 1),
    ),
  ),
];

/** @param {number} count How many of the steps have been taken. */
function show(count) {
  shown = Math.max(0, Math.min(count, steps.length));
  for (const [index, one] of buttons.entries())
    setAttributes(one, { "aria-current": index === shown && "step" });
  find("#back", HTMLElement).setAttribute("aria-disabled", String(shown === 0));
  find("#next", HTMLElement).setAttribute("aria-disabled", String(shown === steps.length));
  find("#prompt", HTMLElement).textContent = (steps[shown - 2]?.result ?? start).prompt;
  const step = steps[shown - 1];
  board.setMarked(step?.tried?.squares ?? []);
  if (!step) {
    board.show(start);
    board.mark();
    return say(feedback, t("classes--replay-lead"));
  }
  const { tried, result } = step;
  // A wrong move is shown with its refutation; an illegal one, which was never played, as an arrow.
  const last = result.verdict === "wrong" ? result.frames?.at(-1) : undefined;
  board.show(last ? { ...result, ...last, last_move: last.move } : result);
  const arrows = [...(result.marks?.arrows ?? []), ...(tried?.move ? [tried.move] : [])];
  explain(
    board,
    feedback,
    { ...result, advice: undefined, marks: { ...result.marks, arrows } },
    toneOf(step),
  );
}

find(".tries", HTMLElement).append(...buttons.map((one) => html("li", {}, one)));
onClick("#back", () => show(shown - 1));
onClick("#next", () => show(shown + 1));
show(0);
