import { say } from "../board/explain.js";
import { onRefusal } from "./api.js";
import { find } from "./dom.js";

/**
 * Hands a form's fields to `send`, one submission at a time, and shows a refusal in its `.feedback`.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, FormDataEntryValue>) => Promise<unknown>} send
 */
export function onSubmit(form, send) {
  const feedback = find(".feedback", HTMLElement, form);
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    say(feedback);
    await send(Object.fromEntries(new FormData(form))).catch(
      onRefusal((refusal) => say(feedback, refusal.message, "bad")),
    );
    sending = false;
  });
}
