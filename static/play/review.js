// After a game: its slips, each to be tried again on the attempt player.

import { button, find, html, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { startAttempt } from "../player/attempt.js";
import { Player } from "../player/player.js";

/** @import { Moment } from "./state.js" */

const gameStage = find("#game", HTMLElement);
const retryStage = find("#retry", HTMLElement);
const section = find("#review", HTMLElement);
/** @type {HTMLElement | undefined} */
let opener;

function backToGame() {
  retryStage.hidden = true;
  gameStage.hidden = false;
  opener?.focus();
}
onClick("#leave-retry", backToGame);

/** @param {Moment} moment @param {HTMLElement} item */
async function tryAgain(moment, item) {
  const attempt = await startAttempt(moment.exercise);
  opener = find("button", HTMLElement, item);
  gameStage.hidden = true;
  retryStage.hidden = false;
  find(".slip", HTMLElement, retryStage).textContent = moment.message;
  const onward = button({ label: t("done"), icon: "tick", class: "primary big" }, backToGame);
  const onSolved = () => item.classList.add("good");
  const hosts = /** @type {const} */ ([find("#retry-board", HTMLElement), find(".panel-host", HTMLElement)]);
  new Player(...hosts, attempt, { onward, onSolved }).focus();
  scrollTo(0, 0);
}

/** @param {Moment[] | null} moments Null while the game goes on, and where there is no review. */
export function showReview(moments) {
  const list = find("ol", HTMLElement, section);
  section.hidden = !moments;
  find("#review-clean", HTMLElement).hidden = moments?.length !== 0;
  // A review never changes, and drawing it again would forget which slips were mended.
  if (!moments || list.hasChildNodes()) return;
  for (const moment of moments) {
    const item = html("li", {}, html("span", {}, moment.message));
    item.append(button({ label: t("retry"), class: "small secondary" }, () => tryAgain(moment, item)));
    list.append(item);
  }
}
