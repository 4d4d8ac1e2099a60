import { button, html } from "./dom.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

/**
 * Shows a dialog until it closes, and gives its return value.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function ask(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes The label of the button that goes ahead.
 */
export async function confirmAction(question, yes) {
  const dialog = html("dialog", { "aria-label": yes }, html("p", {}, question));
  const cancel = button({ label: t("cancel") }, () => dialog.close());
  const goAhead = button({ label: yes, class: "danger" }, () => dialog.close("yes"));
  dialog.append(html("div", { class: "row" }, cancel, goAhead));
  return (await ask(dialog)) === "yes";
}

/**
 * Shows text to copy out, already selected.
 * @param {string} title
 * @param {string} text
 */
export function offerCopy(title, text) {
  const rows = Math.max(3, text.split("\n").length + 1);
  const box = html("textarea", { class: "code", readonly: true, rows, "aria-label": title }, text);
  const dialog = html("dialog", { "aria-label": title });
  const copy = button({ label: t("copy"), class: "primary" }, () => {
    box.select();
    // The clipboard API is missing on plain HTTP. If this fails too, the text stays selected.
    if (!document.execCommand("copy")) return;
    dialog.close();
    toast(t("copied"), { tone: "good" });
  });
  const buttons = html(
    "div",
    { class: "row" },
    copy,
    button({ label: t("close") }, () => dialog.close()),
  );
  dialog.append(html("div", { class: "stack" }, html("h2", {}, title), box, buttons));
  ask(dialog);
  box.select();
}
