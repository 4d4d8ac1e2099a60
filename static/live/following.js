// A pupil's side of a live lesson, on whichever page they are.

import { get, onRefusal, post } from "../lib/api.js";
import { follow } from "../lib/live.js";

/**
 * @typedef {object} Following
 * @property {import("./stage.js").Stage} stage
 * @property {string | null} errand
 * @property {string | null} href
 * @property {boolean} behind
 * @property {string | null} attempt
 * @property {{move: string, label: string} | null} vote
 */

const BETWEEN_POLLS_MS = 2000;

/** The end of the lesson ends the sign-in, and the next child must not find this one's page. */
const ask = () =>
  get("/live").catch(
    onRefusal((refusal) => {
      if (refusal.status === 401) {
        sessionStorage.clear();
        location.assign("/card");
      }
      throw refusal;
    }),
  );

/** @param {Following} following */
export function isAway({ href }) {
  return href !== null && href !== location.pathname + location.search;
}

/**
 * Takes the pupil to each new round once, so that they can still leave it.
 * @param {(following: Following | null) => unknown} show
 */
export function followLesson(show) {
  /** @param {Following | null} following */
  function receive(following) {
    // The pages hear of the join as of any other change.
    if (following?.behind) post("/live/join", {}).catch(onRefusal(() => {}));
    if (following?.href && sessionStorage.getItem("live-round") !== following.stage.round) {
      sessionStorage.setItem("live-round", following.stage.round);
      if (isAway(following)) return location.assign(following.href);
    }
    show(following);
  }

  // A game has this tab's one stream. Asking keeps a sign-in alive, so between lessons it waits for a touch.
  async function poll() {
    const following = document.hidden || (await ask());
    if (following !== true) receive(following);
    if (following) setTimeout(poll, BETWEEN_POLLS_MS);
    else addEventListener("pointerup", poll, { once: true });
  }

  if (location.pathname.startsWith("/play/")) poll();
  else follow("/live/events", receive, ask);
}
