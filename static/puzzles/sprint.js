// A streak or a rush. The server keeps the score and the time; this page only shows them.

import { create, get, onRefusal } from "../lib/api.js";
import { button, find, findAll, html, icon, onClick } from "../lib/dom.js";
import { celebrate } from "../lib/stars.js";
import { t } from "../lib/words.js";
import { startAttempt } from "../player/attempt.js";
import { Player } from "../player/player.js";

/**
 * @typedef {object} Sprint
 * @property {string} race
 * @property {string | null} exercise Null once it is over.
 * @property {number} score
 * @property {number} to_beat
 * @property {number} lives
 * @property {number | null} seconds
 * @property {{exercise: string, solved: boolean}[]} played
 */

const AFTER_A_MATE_MS = 700;
const AFTER_A_MISS_MS = 2200;

const stage = find("#trainer", HTMLElement);
const end = find("#end", HTMLElement);
const start = find("#start", HTMLElement);
const { race } = stage.dataset;

/** @type {Player | undefined} */
let player;
let ticking = 0;

/** @returns {Promise<Sprint>} */
const latest = () => get("/puzzles/sprint");
const carryOn = async () => show(await latest());

/** @param {number} seconds */
function runClock(seconds) {
  const clock = find("#clock", HTMLElement);
  const deadline = Date.now() + seconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("short", left <= 15);
    if (left > 0) return;
    clearInterval(ticking);
    carryOn();
  };
  ticking = setInterval(tick, 250);
  tick();
}

/** @param {Sprint} sprint */
function showScore({ score, lives }) {
  find("#score", HTMLElement).textContent = String(score);
  find("#lives", HTMLElement).setAttribute("aria-label", t("puzzles--lives", { lives }));
  for (const [index, heart] of findAll(".heart").entries()) heart.classList.toggle("lost", index >= lives);
}

/** @param {Sprint} sprint */
function showEnd({ score, to_beat: toBeat, played }) {
  player = undefined;
  stage.hidden = true;
  end.hidden = false;
  find("#outcome", HTMLElement).textContent = t(score > toBeat ? "puzzles--record" : "puzzles--outcome", {
    score,
  });
  find("#best", HTMLElement).textContent = score < toBeat ? t("puzzles--best", { best: toBeat }) : "";
  find("span", HTMLElement, start).textContent = t("puzzles--once-more");
  const rungs = played.map(({ exercise, solved }, index) => {
    const label = t(solved ? "puzzles--rung-solved" : "puzzles--rung-missed", { number: index + 1 });
    const look = { class: solved ? "good" : "bad", "aria-label": label, title: label };
    return html(
      "li",
      {},
      html("a", { href: `/puzzles/solve#${exercise}`, ...look }, icon(solved ? "tick" : "close")),
    );
  });
  find("#rungs", HTMLElement).replaceChildren(...rungs);
  start.focus({ preventScroll: true });
  if (score > toBeat) celebrate(find(".emblem", HTMLElement, end), Math.min(innerWidth / 2, 420), 36);
}

/**
 * A puzzle has one try, so the board takes no more moves once it is decided.
 * @param {Player} decided
 * @param {boolean} solved
 */
async function afterTry(decided, solved) {
  decided.board.element.inert = true;
  const sprint = await latest();
  if (decided !== player) return;
  showScore(sprint);
  if (!solved && sprint.lives === 0) {
    // There is no hurry now: the reason stays until it has been read.
    clearInterval(ticking);
    const onward = button(
      { label: t("puzzles--result"), icon: "next", class: "primary big onward" },
      carryOn,
    );
    find(".actions", HTMLElement, stage).replaceChildren(onward);
    return onward.focus({ preventScroll: true });
  }
  setTimeout(() => decided === player && carryOn(), solved ? AFTER_A_MATE_MS : AFTER_A_MISS_MS);
}

/** @param {Sprint} sprint */
async function show(sprint) {
  clearInterval(ticking);
  if (!sprint.exercise) return showEnd(sprint);
  showScore(sprint);
  if (sprint.seconds !== null) runClock(sprint.seconds);
  const attempt = await startAttempt(sprint.exercise);
  end.hidden = true;
  stage.hidden = false;
  /** @type {Player} */
  const current = new Player(find("#board", HTMLElement), find("#panel", HTMLElement), attempt, {
    onAnswer: ({ verdict }) =>
      ["solved", "wrong"].includes(verdict) && afterTry(current, verdict === "solved"),
  });
  player = current;
  current.focus();
}

onClick("#start", async () => show(await create("/puzzles/sprint", { race })));
const running = stage.dataset.running && (await latest().catch(onRefusal(() => null)));
if (running) show(running);
else end.hidden = false;
