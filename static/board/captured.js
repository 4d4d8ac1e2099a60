import { html, pieceImage, setAttributes } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { pieceName } from "./pieces.js";

/** @typedef {{white: string, black: string}} Captured The letters of the pieces that each side has lost. */

/**
 * Fills a `.captured` tray beside the board.
 * @param {HTMLElement} tray
 * @param {Captured} captured
 */
export function showCaptured(tray, captured) {
  const sides = [
    [...captured.black].map((letter) => `b${letter.toUpperCase()}`),
    [...captured.white].map((letter) => `w${letter.toUpperCase()}`),
  ].filter((pieces) => pieces.length > 0);
  setAttributes(tray, {
    role: "img",
    hidden: sides.length === 0,
    "aria-label": `${t("captured")} ${sides.flat().map(pieceName).join(", ")}`,
  });
  tray.replaceChildren(t("captured"), ...sides.map((pieces) => html("span", {}, ...pieces.map(pieceImage))));
}
