// On every page of a pupil: leads them into a live lesson, and offers the way back if they wander off.

import { find, html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { followLesson, isAway } from "./following.js";

const link = html("a", { class: "button primary" }, t("live-call-join"));
const banner = html("p", { class: "feedback hint row spread no-print" }, t("live-call"), link);

if (location.pathname !== "/live") {
  followLesson((following) => {
    if (!following?.href || !isAway(following)) return banner.remove();
    // Whoever has finished the practice may go on to the next lesson in peace.
    if (following.stage.activity === "practise" && location.pathname !== "/") return banner.remove();
    link.href = following.href;
    if (!banner.isConnected) find("#main", HTMLElement).prepend(banner);
  });
}
