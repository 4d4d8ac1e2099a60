// One puzzle after another. The address's query says which kind, and its fragment which one is on the board.

import { get, onRefusal } from "../lib/api.js";
import { button, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { resumeAttempt, startAttempt } from "../player/attempt.js";
import { Player } from "../player/player.js";
import { offerReplay } from "./replay.js";

/** @import { Attempt } from "../player/attempt.js" */
/** @import { Replay } from "./replay.js" */
/** @typedef {{rating: number, change: number | null, replay?: Replay, difficulty?: number | null}} Result */

const stage = find("#trainer", HTMLElement);
const reasonTag = find("#reason", HTMLElement);
const changeTag = find("#change", HTMLElement);
const LABELLED = ["review", "again", "game"];

/** @type {Player | undefined} */
let player;
let fetchingNext = false;

async function showResult() {
  const shown = player;
  if (!shown) return;
  /** @type {Result} */
  const { rating, change, replay, difficulty } = await get(`/puzzles/attempts/${shown.attempt.id}`);
  if (shown !== player) return;
  find("#rating", HTMLElement).textContent = String(rating);
  changeTag.hidden = !change;
  if (change) {
    changeTag.textContent = change > 0 ? `+${change}` : `−${-change}`;
    changeTag.className = change > 0 ? "tag good" : "tag bad";
  }
  if (replay && shown.attempt.solved) offerReplay(shown, replay, difficulty);
}

/** @param {Attempt} attempt @param {string | undefined} reason */
function show(attempt, reason = "new") {
  reasonTag.hidden = !LABELLED.includes(reason);
  reasonTag.textContent = reasonTag.hidden ? "" : t(`puzzles--${reason}`);
  changeTag.hidden = true;
  stage.hidden = false;
  const takesFocus = !!player;
  player = new Player(find("#board", HTMLElement), find("#panel", HTMLElement), attempt, {
    onward: button({ label: t("puzzles--next"), icon: "next", class: "primary big onward" }, next),
    onAnswer: ({ verdict }) => verdict === "wrong" && showResult(),
    onHint: showResult,
    onSolved: showResult,
  });
  if (takesFocus) player.focus();
  if (attempt.solved) showResult();
}

async function next() {
  if (fetchingNext) return;
  fetchingNext = true;
  try {
    const query = new URLSearchParams(location.search);
    if (player) query.set("after", player.attempt.exercise);
    const { exercise, reason } = await get(`/puzzles/next?${query}`);
    history.replaceState({ reason }, "", exercise ? `#${exercise}` : location.pathname + location.search);
    if (exercise) return show(await startAttempt(exercise), reason);
    stage.hidden = true;
    find("#end", HTMLElement).hidden = false;
    find("#end .primary", HTMLElement).focus();
  } finally {
    fetchingNext = false;
  }
}

/** A fragment that names nothing, such as a puzzle of another server, gets the next puzzle. */
async function showAddressed() {
  const exercise = location.hash.slice(1);
  const named = /^(puzzle|game)\//.test(exercise);
  const attempt = named && (await resumeAttempt(exercise).catch(onRefusal(() => null)));
  return attempt ? show(attempt, history.state?.reason) : next();
}

addEventListener("hashchange", () => location.hash !== "#main" && showAddressed());
showAddressed();
