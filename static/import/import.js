// The upload page: sends a file or pasted text, and shows the import as it goes.

import { ApiError, get, onRefusal, request } from "../lib/api.js";
import { find, html, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {{line: number, message: string}} Listed */
/**
 * @typedef {object} Progress
 * @property {"running" | "stopping" | "stopped" | "done"} state
 * @property {number} bytes
 * @property {{imported: number, duplicate: number, skipped: number}} counts
 * @property {string} message
 * @property {Listed[]} skipped
 * @property {Listed[]} notes
 * @property {number} most_listed
 */

const POLL_MS = 500;
/** The server reads this far ahead of its proofs, so the bytes of a smaller file tell nothing. */
const READ_AHEAD = 2 ** 21;

const form = find("#import", HTMLFormElement);
const file = find("[name=file]", HTMLInputElement);
const text = find("[name=text]", HTMLTextAreaElement);
const start = find("#start", HTMLButtonElement);
const title = find("#result-title", HTMLElement);
const bar = find("#result progress", HTMLProgressElement);
const feedback = find("#result .feedback", HTMLElement);

/** @param {string} selector @param {boolean} shown */
const reveal = (selector, shown) => find(selector, HTMLElement).toggleAttribute("hidden", !shown);
/** @param {Progress} progress */
const isActive = ({ state }) => state === "running" || state === "stopping";
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** @param {string} state @param {string} message @param {string} tone */
function announce(state, message, tone = "") {
  const active = state === "running" || state === "stopping";
  title.textContent = t(`import--${state}`);
  feedback.textContent = message;
  feedback.className = `feedback ${tone}`;
  // A screen reader says the figures once they are final.
  feedback.ariaBusy = String(active);
  start.disabled = active;
  bar.hidden = !active;
  reveal("#result", true);
  reveal("#stop", state === "running");
  for (const part of ["#solve", "#skipped", "#notes"]) reveal(part, false);
}

/** @param {string} selector @param {Listed[]} records @param {number} most */
function list(selector, records, most) {
  const items = records.map(({ line, message }) =>
    html("li", {}, html("b", {}, t("import--line", { line })), " ", message),
  );
  if (records.length >= most) items.push(html("li", { class: "muted" }, t("import--first-only", { most })));
  find(`${selector} ul`, HTMLElement).replaceChildren(...items);
  reveal(selector, records.length > 0);
}

/** @param {Progress} progress @param {number} size The file's, or 0 if it is not known. */
function show(progress, size) {
  const { state, counts, bytes } = progress;
  const kept = counts.imported + counts.duplicate > 0;
  const tone = kept ? "good" : "hint";
  announce(state, progress.message, isActive(progress) ? "" : tone);
  if (size > READ_AHEAD) bar.value = bytes / size;
  reveal("#solve", kept && !isActive(progress));
  list("#skipped", progress.skipped, progress.most_listed);
  list("#notes", progress.notes, progress.most_listed);
}

/** The count of puzzles is the server's to word. */
async function refreshLibrary() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  find("#library p", HTMLElement).textContent = page.querySelector("#library p")?.textContent ?? "";
}

/** An import may outlive the page that sent its file. */
async function follow() {
  for (;;) {
    /** @type {Progress} */
    const progress = await get("/import");
    show(progress, 0);
    if (!isActive(progress)) return refreshLibrary();
    await pause();
  }
}

/**
 * Shows the progress until `sending` is over. An import that has been stopped, or has enough puzzles, ends it early.
 * @param {number} size
 * @param {AbortController} sending
 */
async function watch(size, sending) {
  let begun = false;
  for (await pause(); !sending.signal.aborted; await pause()) {
    const progress = await get("/import").catch(onRefusal(() => null));
    if (!progress || sending.signal.aborted) continue;
    // Until the server has begun this import, it tells of the last one.
    begun ||= isActive(progress);
    if (isActive(progress)) show(progress, size);
    else if (begun) sending.abort();
  }
}

/** @param {Blob} body */
async function upload(body) {
  const choices = [...new FormData(form)].filter(
    ([name, value]) => value && !["file", "text"].includes(name),
  );
  const query = new URLSearchParams(choices.map(([name, value]) => [name, String(value)]));
  const sending = new AbortController();
  watch(body.size, sending);
  const response = await fetch(`/api/v1/import?${query}`, {
    method: "POST",
    body,
    signal: sending.signal,
  }).catch(() => null);
  if (sending.signal.aborted) return follow();
  if (!response) {
    sending.abort();
    return announce("stopped", t("import--connection-lost"), "bad");
  }
  const answer = await response.json().catch(() => ({}));
  sending.abort();
  if (!response.ok) return announce("refused", new ApiError(response.status, answer).message, "bad");
  show(answer, body.size);
  await refreshLibrary();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = file.files?.[0] ?? new Blob([text.value.trimEnd()]);
  const gigabytes = Number(form.dataset.mostGigabytes);
  if (body.size === 0) announce("refused", t("import--nothing"), "hint");
  else if (body.size > gigabytes * 2 ** 30) announce("refused", t("import--too-large", { gigabytes }), "bad");
  else {
    bar.removeAttribute("value");
    announce("running", "");
    upload(body);
  }
  title.focus();
});

// Whichever was given last is the one to import.
file.addEventListener("change", () => {
  text.value = "";
});
text.addEventListener("input", () => {
  file.value = "";
});
onClick("#stop", () => request("DELETE", "/import"));
if (form.dataset.running) follow();
