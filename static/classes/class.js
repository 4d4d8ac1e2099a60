// What the pages of one class share.

import { ApiError } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** `/classes/ID`: the start of both the class's pages and its API. */
export const classPath = () => `/classes/${find("#class", HTMLElement).dataset.class}`;

/**
 * Sends a file as it is: the server works out its encoding.
 * @param {string} path Under `/api/v1`.
 * @param {Blob | string} body
 */
export async function upload(path, body) {
  const response = await fetch(`/api/v1${path}`, { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new ApiError(response?.status ?? 0, answer ?? { message: t("failure") });
  return answer;
}

/**
 * Calls `work` when the typing pauses, and `show` only with the answer to the latest text.
 * @template T
 * @param {HTMLTextAreaElement} field
 * @param {(text: string) => Promise<T>} work
 * @param {(result: T) => void} show
 * @returns {() => Promise<void>} Does the same at once.
 */
export function whenTypingPauses(field, work, show) {
  let timer = 0;
  let latest = Promise.resolve();
  function now() {
    clearTimeout(timer);
    const text = field.value;
    // One at a time, and none for a text that has changed while it waited.
    const run = async () => {
      if (field.value !== text) return;
      const result = await work(text);
      if (field.value === text) show(result);
    };
    latest = latest.then(run, run);
    return latest;
  }
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(now, 250);
  });
  return now;
}

/**
 * Markup that the server drew or sanitised. Never for anybody's text.
 * @param {string} markup
 */
export const fromServer = (markup) => document.createRange().createContextualFragment(markup);
