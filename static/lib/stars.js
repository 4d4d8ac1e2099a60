import { html, icon, prefersStillness } from "./dom.js";
import { t } from "./words.js";

/** @param {number} earned Of three. */
export function starRow(earned) {
  const stars = [1, 2, 3].map((nth) => icon("star", nth <= earned ? "star earned" : "star"));
  return html("span", { class: "stars", role: "img", "aria-label": t("stars", { earned }) }, ...stars);
}

/**
 * Throws a handful of stars out from the middle of an element.
 * @param {Element} origin
 * @param {number} reach In pixels.
 */
export function celebrate(origin, reach, count = 14) {
  if (prefersStillness()) return;
  const box = origin.getBoundingClientRect();
  for (let index = 0; index < count; index++) {
    const spark = document.body.appendChild(icon("star", "star earned spark"));
    spark.style.left = `${box.left + box.width / 2}px`;
    spark.style.top = `${box.top + box.height / 2}px`;
    const angle = (index / count) * 2 * Math.PI;
    const far = reach * (0.55 + Math.random() * 0.45);
    const end = `translate(${Math.cos(angle) * far}px, ${Math.sin(angle) * far}px) rotate(200deg)`;
    const keyframes = {
      transform: ["scale(.3)", `${end} scale(${0.7 + Math.random()})`],
      opacity: [1, 1, 1, 0],
    };
    spark.animate(keyframes, { duration: 700 + reach, easing: "ease-out" }).onfinish = () => spark.remove();
  }
}
