// One drill, without end. The tab keeps the seed and the tally, so a reload loses neither.

import { button, find, setAttributes } from "../lib/dom.js";
import { offerReadingAloud, stopSpeaking } from "../lib/speech.js";
import { t } from "../lib/words.js";
import { forgetAttempt, resumeAttempt } from "../player/attempt.js";
import { Player } from "../player/player.js";

/**
 * @typedef {object} Round
 * @property {number} seed
 * @property {"fresh" | "slipped" | "counted"} state Of the exercise of this seed.
 * @property {number} solved
 * @property {number} right Solved with no slip and no hint.
 * @property {number} streak
 */

const SHORTEST_STREAK = 3;
const drill = `drill/${find("#drill", HTMLElement).dataset.kind}`;

/** Drawn in the browser, so that pupils who open the same link get different positions. */
const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {Round} */
const round = JSON.parse(sessionStorage.getItem(drill) ?? "null") ?? {
  seed: freshSeed(),
  state: "fresh",
  solved: 0,
  right: 0,
  streak: 0,
};
const exercise = () => `${drill}/${round.seed}`;

/** @param {Partial<Round>} change */
function update(change) {
  sessionStorage.setItem(drill, JSON.stringify(Object.assign(round, change)));
  const { right, solved, streak } = round;
  find("#score", HTMLElement).textContent = solved ? t("drills--tally", { right, solved }) : "";
  const badge = setAttributes(find("#streak", HTMLElement), { hidden: streak < SHORTEST_STREAK });
  badge.textContent = t("drills--streak", { count: streak });
}

function slip() {
  if (round.state === "fresh") update({ state: "slipped", streak: 0 });
}

function count() {
  if (round.state === "counted") return;
  const point = Number(round.state === "fresh");
  const { solved, right, streak } = round;
  update({ state: "counted", solved: solved + 1, right: right + point, streak: streak + point });
}

async function show() {
  const attempt = await resumeAttempt(exercise());
  return new Player(find("#board", HTMLElement), find("#panel", HTMLElement), attempt, {
    onward: button({ label: t("next"), icon: "next", class: "primary big onward" }, next),
    onAnswer: ({ verdict }) => (verdict === "solved" ? count() : slip()),
    onHint: slip,
  });
}

async function next() {
  // A double click must not skip a position.
  if (round.state !== "counted") return;
  stopSpeaking();
  forgetAttempt(exercise());
  update({ seed: freshSeed(), state: "fresh" });
  (await show()).focus();
  scrollTo(0, 0);
}

update({});
offerReadingAloud(find("#speak", HTMLElement));
// An answer may have been saved while its response was lost.
if ((await show()).attempt.solved) count();
