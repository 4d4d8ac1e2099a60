import { ask } from "../lib/dialog.js";
import { button, html, pieceImage } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * Asks what a pawn becomes. Gives the UCI letter, or null if the learner backs out.
 * @param {HTMLElement} boardElement
 * @param {string} side `w` or `b`.
 * @returns {Promise<string | null>}
 */
export async function askPromotion(boardElement, side) {
  const choices = [..."qrbn"].map((letter) =>
    html(
      "button",
      { class: "button", value: letter },
      pieceImage(side + letter.toUpperCase()),
      t(`promote-${letter}`),
    ),
  );
  const dialog = html(
    "dialog",
    { class: "promotion", "aria-label": t("promote") },
    html("h2", {}, t("promote")),
    html("form", { method: "dialog" }, ...choices),
  );
  dialog.append(button({ label: t("cancel"), class: "quiet" }, () => dialog.close()));
  const box = boardElement.getBoundingClientRect();
  dialog.style.left = `${box.left + box.width / 2}px`;
  dialog.style.top = `${Math.max(140, box.top + box.height / 2)}px`;
  dialog.style.width = `${Math.max(300, box.width * 0.86)}px`;
  return (await ask(dialog)) || null;
}
