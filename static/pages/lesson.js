// One step of a lesson a screen. The address names the step, so reload and Back both work.

import { onRefusal, request } from "../lib/api.js";
import { confirmAction } from "../lib/dialog.js";
import { button, find, findAll, onClick, setAttributes } from "../lib/dom.js";
import { offerReadingAloud, stopSpeaking } from "../lib/speech.js";
import { celebrate, starRow } from "../lib/stars.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { forgetAttempt, resumeAttempt } from "../player/attempt.js";
import { Player } from "../player/player.js";

const stage = find("#lesson", HTMLElement);
const finish = find("#finish", HTMLElement);
const boardHost = find("#board", HTMLElement);
const panelHost = find("#panel", HTMLElement);

const steps = findAll(".steps a").map((link, index) => ({
  link,
  hash: link.getAttribute("href") ?? "",
  exercise: link.dataset.exercise,
  parts: findAll(`[data-step="${index + 1}"]`),
}));
const exercises = steps.filter((step) => step.exercise);
/** @typedef {(typeof steps)[number]} Step */

/** @param {Step} step */
const starsOf = (step) => Number(step.link.dataset.stars);
const unsolved = () => exercises.filter((step) => starsOf(step) === 0);
const currentIndex = () => steps.findIndex((step) => step.hash === location.hash);

/** @param {number} by */
function turn(by) {
  location.hash = steps[currentIndex() + by]?.hash ?? "#finish";
}

/** The first unsolved exercise, with the reading that leads up to it. */
function whereToContinue() {
  let index = Math.max(0, steps.indexOf(unsolved()[0]));
  while (index > 0 && !steps[index - 1].exercise) index--;
  return steps[index];
}

/** @param {Step} step @param {number} stars */
function showStars(step, stars) {
  const label = t("step-exercise", { number: steps.indexOf(step) + 1, earned: stars });
  setAttributes(step.link, { "data-stars": stars, "aria-label": label, title: label });
}

/** @param {Step} step @param {boolean} takeFocus */
async function showStep(step, takeFocus) {
  // If the exercise is refused, the rest of the lesson can still be read.
  const attempt =
    step.exercise &&
    (await resumeAttempt(step.exercise).catch(onRefusal(({ message }) => void toast(message))));
  if (location.hash !== step.hash) return;
  finish.hidden = true;
  stage.hidden = false;
  for (const other of steps) {
    setAttributes(other.link, { "aria-current": other === step && "step" });
    for (const part of other.parts) part.hidden = other !== step;
  }
  find("#reading", HTMLElement).hidden = !!attempt;
  find("#back", HTMLElement).hidden = step === steps[0];
  boardHost.hidden = panelHost.hidden = !attempt;
  scrollTo(0, 0);
  if (!attempt) {
    boardHost.replaceChildren();
    panelHost.replaceChildren();
    if (takeFocus) find("#next", HTMLElement).focus({ preventScroll: true });
    return;
  }
  const player = new Player(boardHost, panelHost, attempt, {
    onward: button({ label: t("next"), icon: "next", class: "primary big onward" }, () => turn(1)),
    onAnswer: (judged) => showStars(step, Math.max(starsOf(step), judged.stars ?? 0)),
  });
  if (takeFocus) player.focus();
}

function showFinish() {
  const [left] = unsolved();
  const earned = exercises.reduce((sum, step) => sum + starsOf(step), 0);
  stage.hidden = true;
  finish.hidden = false;
  for (const part of findAll("[data-when]"))
    part.hidden = part.dataset.when !== (left ? "unfinished" : "finished");
  find("#finish-stars", HTMLElement).replaceChildren(
    starRow(left ? 0 : Math.round(earned / exercises.length)),
  );
  find("#finish-total", HTMLElement).textContent = t("lesson-stars", { earned, most: exercises.length * 3 });
  find("#finish-rest", HTMLAnchorElement).href = left?.hash ?? "";
  find(".primary:not([hidden])", HTMLElement, finish).focus({ preventScroll: true });
  scrollTo(0, 0);
  if (!left) celebrate(find(".emblem", HTMLElement, finish), Math.min(innerWidth / 2, 420), 36);
}

/** @param {boolean} takeFocus */
function showAddressed(takeFocus) {
  stopSpeaking();
  if (location.hash === "#finish") return showFinish();
  if (currentIndex() < 0) history.replaceState(null, "", whereToContinue().hash);
  return showStep(steps[currentIndex()], takeFocus);
}

async function reset() {
  if (!(await confirmAction(t("reset-question"), t("reset-yes")))) return;
  await request("DELETE", `/progress/lessons/${stage.dataset.lesson}`);
  for (const step of exercises) {
    forgetAttempt(step.exercise ?? "");
    showStars(step, 0);
  }
  location.hash = steps[0].hash;
}

for (const step of exercises) showStars(step, starsOf(step));
onClick("#next", () => turn(1));
onClick("#back", () => turn(-1));
onClick("#reset", reset);
offerReadingAloud(find("#speak", HTMLElement));
addEventListener("hashchange", () => showAddressed(true));
showAddressed(false);
