// The teacher's buttons, which the projector and the wall share.

import { create, get, request } from "../lib/api.js";
import { confirmAction } from "../lib/dialog.js";
import { find, html, onClick } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { t } from "../lib/words.js";
import { isAsking, write } from "./stage.js";

/**
 * @typedef {object} Lesson
 * @property {import("./stage.js").Stage | null} stage
 * @property {string | null} errand
 * @property {{id: string, parts: {label: string, minutes: number, notes: string}[]} | null} plan
 * @property {number} part
 * @property {number} pupils
 * @property {number} present
 * @property {number} answered
 * @property {number} games
 * @property {number} games_over
 */

const classPath = `/classes/${find("#controls", HTMLElement).dataset.class}`;
const chooser = find("#chooser", HTMLDialogElement);
const material = find("[name=material]", HTMLSelectElement);
const parts = find("#part", HTMLSelectElement);
/** @type {Lesson} */
let lesson;
/** @type {(state: any) => void} */
let receive;
let statePath = "";
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Commands take turns, and each is made from the lesson as the one before left it.
 * @param {(lesson: Lesson) => object | null} make
 */
export function command(make) {
  const sent = latest.then(async () => {
    const body = lesson && make(lesson);
    const verdict = body && (await create(`${classPath}/live`, body));
    if (verdict?.legal) receive(await get(statePath));
    return verdict;
  });
  latest = sent.catch(() => {});
  return sent;
}

/** @param {number} by */
export const turnPage = (by) =>
  command(({ stage }) => {
    const step = (stage?.step ?? 0) + by;
    return stage && step >= 0 && step < stage.steps ? { do: "go", step } : null;
  });

/** @param {string} selector @param {unknown} isOn */
export const enable = (selector, isOn) =>
  find(selector, HTMLElement).setAttribute("aria-disabled", String(!isOn));

function showControls() {
  const { stage, errand, plan, part, pupils, present, answered, games, games_over: over } = lesson;
  write("#present", stage && t("live--present", { present, pupils }));
  const playing = stage?.activity === "games" ? t("live--games", { over, games }) : "";
  write("#count", isAsking(stage) ? t("live--answered", { answered, present }) : playing);
  find(".asking", HTMLElement).hidden = !stage || !!errand;
  const [ask, reveal] = [find("#ask", HTMLElement), find("#reveal", HTMLElement)];
  const hadFocus = [ask, reveal].some((button) => button === document.activeElement);
  [ask.hidden, reveal.hidden] = [isAsking(stage), !isAsking(stage)];
  if (hadFocus) (ask.hidden ? reveal : ask).focus();
  enable("#back", stage?.step);
  enable("#next", stage && stage.step + 1 < stage.steps);

  find("#plan", HTMLElement).hidden = find("#notes", HTMLElement).hidden = !plan;
  if (!plan || parts.dataset.shown === `${plan.id} ${part}`) return;
  parts.dataset.shown = `${plan.id} ${part}`;
  parts.replaceChildren(...plan.parts.map((each) => html("option", {}, t("live--part", each))));
  parts.selectedIndex = part;
  write("#notes p", plan.parts[part]?.notes);
  enable("#next-part", part + 1 < plan.parts.length);
}

/** @param {number} part */
const goToPart = (part) =>
  command(({ plan }) => (plan?.parts[part] ? { do: "part", plan: plan.id, part } : null));

/** @param {string} action What the button that closed the chooser stands for. */
async function choose(action) {
  const [kind = "", name] = material.value.split("/");
  const named = { [kind]: kind === "mates" ? Number(name) : name };
  const isLesson = kind === "lesson" || kind === "class";
  if (action === "open")
    await command(() => ({ do: "open", ...(isLesson ? { lesson: material.value } : named) }));
  if (action === "practise") await command(() => ({ do: "practise", ...named }));
  if (action === "release") await command(() => ({ do: "release" }));
  if (action !== "pair") return;
  const interrupts = lesson.stage?.activity === "games" && lesson.games_over < lesson.games;
  if (interrupts && !(await confirmAction(t("live--pair-again"), t("live--pair-yes")))) return;
  await command(() => ({ do: "pair", minigame: find("[name=minigame]", HTMLSelectElement).value || null }));
}

export function openChooser() {
  chooser.returnValue = "";
  chooser.showModal();
}

/**
 * @param {string} path The page's state, under the class's `/live`.
 * @param {(state: any) => void} show
 */
export function steer(path, show) {
  statePath = `${classPath}/live${path}`;
  receive = (state) => {
    // The answer to a command and the stream race each other.
    const shown = lesson?.stage;
    if (shown && state.stage?.lesson === shown.lesson && state.stage.version < shown.version) return;
    lesson = state;
    showControls();
    show(state);
  };
  follow(`${statePath}/events`, receive, () => get(statePath));
}

onClick("#choose", openChooser);
onClick("#back", () => turnPage(-1));
onClick("#next", () => turnPage(1));
onClick("#ask", () => command(() => ({ do: "ask" })));
onClick("#reveal", () => command(() => ({ do: "reveal" })));
onClick("#next-part", () => goToPart(lesson.part + 1));
onClick("#end", async () => {
  if (!(await confirmAction(t("live--end-question"), t("live--end-yes")))) return;
  await request("DELETE", `${classPath}/sessions`);
  location.assign(classPath);
});
parts.addEventListener("change", () => goToPart(parts.selectedIndex));
chooser.addEventListener("close", () => choose(chooser.returnValue));
// A class's own lessons reach pupils' own screens as homework.
material.addEventListener("change", () => {
  find("[value=practise]", HTMLButtonElement).disabled = material.value.startsWith("class/");
});
// A presenter's clicker sends these keys.
addEventListener("keydown", (event) => {
  const by = { PageDown: 1, PageUp: -1 }[event.key];
  if (!by || chooser.open || lesson?.errand) return;
  event.preventDefault();
  turnPage(by);
});
