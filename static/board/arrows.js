import { html, icon, prefersStillness, svg } from "../lib/dom.js";
import { endsOf, placeOf } from "./squares.js";

/** @import { Side } from "./squares.js" */

/**
 * An arrow for an SVG that is 8 units wide.
 * @param {string} move
 * @param {Side} bottom
 * @param {string} tone
 */
export function arrow(move, bottom, tone) {
  const [from, to] = endsOf(move).map((square) => placeOf(square, bottom));
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.22;
  const neck = tip - 0.34;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `arrow ${tone}`,
    "data-arrow": move,
    d: `M.3 -.075H${neck}V-.23L${tip} 0L${neck} .23V.075H.3z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
  });
}

/**
 * A hand that acts the moves out a few times, for a child who cannot read the task.
 * @param {string[]} moves
 * @param {Side} bottom
 */
export function demonstratingHand(moves, bottom) {
  const hand = html("div", { class: "board-hand" }, icon("hand", ""));
  if (prefersStillness()) return hand;
  const keyframes = moves.flatMap((move) => {
    const [from, to] = endsOf(move).map((square) => {
      const { x, y } = placeOf(square, bottom);
      return `translate(${x * 100}%, ${y * 100}%)`;
    });
    return [
      { transform: `${from} scale(1.25)`, opacity: 0 },
      { transform: `${from} scale(1.25)`, opacity: 1 },
      { transform: `${from} scale(1)`, opacity: 1, easing: "ease-in-out" },
      { transform: `${to} scale(1)`, opacity: 1 },
      { transform: `${to} scale(1.25)`, opacity: 0 },
    ];
  });
  hand.animate(keyframes, { duration: 2600 * moves.length, iterations: 3, delay: 300 });
  return hand;
}
