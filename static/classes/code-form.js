// A form for a code, which a scanned QR code fills in and sends.

import { find } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";

/**
 * @param {HTMLFormElement} form
 * @param {(code: string) => Promise<unknown>} send
 */
export function onCode(form, send) {
  const field = find("[name=code]", HTMLInputElement, form);
  function takeFromAddress() {
    if (location.hash.length < 2) return;
    field.value = location.hash.slice(1);
    // The next child at this computer must not get it by going back.
    history.replaceState(null, "", location.pathname);
    form.requestSubmit();
  }
  onSubmit(form, () => send(field.value));
  addEventListener("hashchange", takeFromAddress);
  takeFromAddress();
}

/** Leaves behind whatever the tab held for the one before. */
export function goHome() {
  sessionStorage.clear();
  location.replace("/");
}
