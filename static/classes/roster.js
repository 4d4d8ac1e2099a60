// Adding pupils: the list is read as it is typed, so the teacher sees what was understood first.

import { say } from "../board/explain.js";
import { create, onRefusal } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";
import { t } from "../lib/words.js";
import { classPath, upload, whenTypingPauses } from "./class.js";
import { handOut } from "./unprinted.js";

/** @typedef {{names: string[], skipped: {line: number, text: string}[], refusal?: string}} Roster */

const MOST_SKIPPED_SHOWN = 20;
const form = find("#roster", HTMLFormElement);
const field = find("textarea", HTMLTextAreaElement, form);
const file = find("[type=file]", HTMLInputElement, form);
/** The names shown, and the text that they stand for. */
let understood = { names: /** @type {string[]} */ ([]), text: "" };

/** @param {Blob | string} list @returns {Promise<Roster>} */
async function read(list) {
  const nothing = { names: [], skipped: [] };
  if (typeof list === "string" && !list.trim()) return nothing;
  const refused = onRefusal((refusal) => ({ ...nothing, refusal: refusal.message }));
  return upload(`${classPath()}/roster`, list).catch(refused);
}

/** @param {Roster} roster */
function show({ names, skipped, refusal }) {
  understood = { names, text: field.value };
  const folded = names.map((name) => name.toLowerCase());
  const repeated = new Set(names.filter((name, index) => folded.indexOf(name.toLowerCase()) < index));
  say(find(".feedback", HTMLElement, form), refusal, "bad");
  find("#roster-empty", HTMLElement).hidden = names.length > 0 || !!refusal;
  find("#understood", HTMLElement).hidden = names.length === 0;
  find("#understood h3", HTMLElement).textContent = t("classes--understood", { count: names.length });
  find(".chips", HTMLElement, form).replaceChildren(...names.map((name) => html("li", {}, name)));
  const namesakes = t("classes--namesakes", { names: [...repeated].join(", ") });
  say(find("#namesakes", HTMLElement), repeated.size > 0 ? namesakes : null, "hint");
  find("#skipped", HTMLElement).hidden = skipped.length === 0;
  find("#skipped ul", HTMLElement).replaceChildren(
    ...skipped.slice(0, MOST_SKIPPED_SHOWN).map((line) => html("li", {}, t("classes--line", line))),
  );
}

const readNow = whenTypingPauses(field, read, show);

file.addEventListener("change", async () => {
  const roster = await read(file.files?.[0] ?? "");
  if (!roster.refusal) field.value = roster.names.join("\n");
  file.value = "";
  show(roster);
});

onSubmit(form, async () => {
  if (understood.text !== field.value) await readNow();
  if (understood.names.length === 0) return;
  handOut(await create(`${classPath()}/pupils`, { names: understood.names }));
  form.reset();
  show({ names: [], skipped: [] });
});

readNow();
