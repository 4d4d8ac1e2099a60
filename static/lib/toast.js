import { html, icon } from "./dom.js";

const shelf = html("div", { class: "toasts", role: "alert" });
document.body.append(shelf);

/**
 * Shows a short notice over the page, and returns the function that takes it away.
 * @param {string} message
 * @param {{tone?: "good" | "bad", lasting?: boolean}} [options] A lasting notice does not go by itself.
 */
export function toast(message, { tone = "bad", lasting = false } = {}) {
  const notice = html("p", { class: `feedback ${tone}` }, icon(tone === "good" ? "tick" : "info"), message);
  shelf.append(notice);
  const remove = () => notice.remove();
  if (!lasting) setTimeout(remove, tone === "good" ? 3000 : 8000);
  return remove;
}
