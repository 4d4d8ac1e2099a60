// A pupil's screen in a live lesson: it follows the projector, and becomes their own board for a question.

import { Board } from "../board/board.js";
import { refuse, say } from "../board/explain.js";
import { get, post } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Player } from "../player/player.js";
import { followLesson } from "./following.js";
import { isAsking, showBoard, showWords, write } from "./stage.js";

/** @import { Following } from "./following.js" */

const boardHost = find("#board", HTMLElement);
const panel = find("#panel", HTMLElement);
const feedback = find("#feedback", HTMLElement);
const board = new Board(html("div"), { mode: "view", onMove: vote });
let round = "";
/** The round whose question is on the pupil's own board. */
let answering = "";

/** @param {string} move */
async function vote(move) {
  const verdict = await post("/live/vote", { round, move });
  if (!verdict.legal) await refuse(board, feedback, verdict);
}

/** @param {boolean} isOwn */
function showOwnBoard(isOwn) {
  panel.hidden = !isOwn;
  find("#words-of-step", HTMLElement).hidden = feedback.hidden = isOwn;
  if (!isOwn && !board.element.isConnected) boardHost.replaceChildren(board.element);
}

/** @param {string} id */
async function answer(id) {
  const asked = round;
  answering = asked;
  const attempt = await get(`/attempts/${id}`);
  if (answering !== asked) return;
  showOwnBoard(true);
  new Player(boardHost, panel, attempt);
}

/** @param {Following} following */
function watch({ stage, vote }) {
  const isPoll = isAsking(stage) && !stage.task;
  answering = "";
  showOwnBoard(false);
  board.mode = isPoll ? "move" : "view";
  showBoard(board, isPoll && vote ? { ...stage, arrows: [...stage.arrows, vote.move] } : stage);
  showWords(stage);
  if (isPoll && vote) say(feedback, t("live--voted", { move: vote.label }), "good");
  else say(feedback, stage.activity === "show" ? t("live--watch") : null);
}

followLesson((following) => {
  const isAway = !following || following.errand !== null;
  find("#stage", HTMLElement).hidden = isAway;
  find("#away", HTMLElement).hidden = !isAway;
  if (!following || isAway) {
    write("#away-words", following?.errand ?? t("live--none"));
    find("#go", HTMLAnchorElement).href = following?.href ?? "/";
    return;
  }
  const { stage, attempt } = following;
  round = stage.round;
  if (!attempt || !isAsking(stage)) return watch(following);
  showWords(stage);
  if (answering !== round) answer(attempt);
});
