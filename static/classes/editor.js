// Writing a lesson: its Markdown on one side; on the other, its steps and what the check says.

import { say } from "../board/explain.js";
import { create, onRefusal, post, request } from "../lib/api.js";
import { find, findAll, html, onClick } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";
import { t } from "../lib/words.js";
import { classPath, fromServer, upload, whenTypingPauses } from "./class.js";

/** @typedef {{line: number, message: string, remedy?: string}} Fault */
/** @typedef {{id?: string, prose: string, diagram?: string, text?: string}} Step */
/** @typedef {{steps: Step[], faults: Fault[], refusal?: string}} Preview */

const form = find("#editor", HTMLFormElement);
const source = find("[name=source]", HTMLTextAreaElement);
const feedback = find(".feedback", HTMLElement, form);
const file = find("[type=file]", HTMLInputElement);
const lessons = `${classPath()}/lessons`;
/** A draft outlasts a reload, and a visit to the board for one more position. */
const draftKey = `draft:${location.pathname}`;
let hasExercises = false;

/** @param {number} line */
function goToLine(line) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  source.scrollTop = (source.scrollHeight * (line - 3)) / lines.length;
}

/** @param {Fault} fault */
const worded = ({ line, message }) => t("classes--line", { line, text: message });

/** @param {Fault} fault */
function drawFault(fault) {
  const place = html("button", { type: "button" }, worded(fault));
  place.addEventListener("click", () => goToLine(fault.line));
  return html("li", {}, place, html("div", {}, fault.remedy ?? ""));
}

/** @param {Step} step */
function drawStep({ prose, diagram, text }) {
  const words = html("div", {}, fromServer(prose), html("strong", {}, text ?? ""));
  return html("li", {}, ...(diagram ? [html("span", { class: "sketch" }, fromServer(diagram))] : []), words);
}

/** @param {string} text @returns {Promise<Preview>} */
function check(text) {
  sessionStorage.setItem(draftKey, text);
  const refused = onRefusal((refusal) => ({ steps: [], faults: [], refusal: refusal.message }));
  return post(`${classPath()}/preview`, { source: text }).catch(refused);
}

/** @param {Preview} preview */
function show({ steps, faults, refusal }) {
  const count = steps.filter((step) => step.id).length;
  hasExercises = count > 0;
  if (refusal || faults.length > 0) say(feedback, refusal ?? t("classes--faulty"), "bad");
  else if (hasExercises) say(feedback, t("classes--proved", { count }), "good");
  else say(feedback, t("classes--no-exercises"));
  find("#faults", HTMLElement).replaceChildren(...faults.map(drawFault));
  find("#preview", HTMLElement).replaceChildren(...steps.map(drawStep));
}

const checkNow = whenTypingPauses(source, check, show);

/** @param {string[]} blocks */
function append(blocks) {
  const fresh = blocks.map((block) => block.trim()).filter((block) => !source.value.includes(block));
  source.value = `${[source.value.trimEnd(), ...fresh].join("\n\n")}\n`;
  source.scrollTop = source.scrollHeight;
  return checkNow();
}

/** @param {Blob | string} positions */
async function addPositions(positions) {
  /** @type {{blocks: string[], faults: Fault[]}} */
  const { blocks, faults } = await upload(`${classPath()}/positions`, positions);
  find("#unread", HTMLElement).replaceChildren(...faults.map((fault) => html("li", {}, worded(fault))));
  await append(blocks);
}

file.addEventListener("change", async () => {
  const [chosen] = file.files ?? [];
  if (chosen) await addPositions(chosen).finally(() => Object.assign(file, { value: "" }));
});

onClick("#add-pasted", async () => {
  const pasted = find("#pasted", HTMLTextAreaElement);
  await addPositions(pasted.value);
  pasted.value = "";
});

onSubmit(form, async () => {
  const [body, id] = [{ source: source.value }, form.dataset.lesson];
  await checkNow();
  const saved = await (id ? request("PUT", `${lessons}/${id}`, body) : create(lessons, body));
  for (const other of /** @type {HTMLInputElement[]} */ (findAll("[name=copy]:checked"))) {
    await create(`/classes/${other.value}/lessons`, body);
    other.checked = false;
  }
  sessionStorage.removeItem(draftKey);
  form.inert = true;
  location.assign(id || !hasExercises ? lessons : `${classPath()}/homework?lesson=${saved.lesson}`);
});

async function begin() {
  source.value = sessionStorage.getItem(draftKey) ?? source.value;
  const brought = new URLSearchParams(location.search);
  const position = { fen: brought.get("fen"), moves: brought.get("moves")?.split(" ") ?? [] };
  // A page that is still blank is not told off for it.
  const blank = !form.dataset.lesson && source.value === source.defaultValue;
  if (!position.fen) return blank ? show({ steps: [], faults: [] }) : checkNow();
  history.replaceState(null, "", location.pathname);
  await append([(await post("/block", { ...position, kind: "exercise" })).text]);
}

begin();
