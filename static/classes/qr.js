import { svg } from "../lib/dom.js";

/** @typedef {{size: number, path: string}} Qr */

/** The white margin that a scanner needs, in modules. */
const MARGIN = 4;

/**
 * Black on white, whatever the theme.
 * @param {Qr} qr
 */
export function drawQr({ size, path }) {
  const whole = size + 2 * MARGIN;
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${whole} ${whole}`, "shape-rendering": "crispEdges", "aria-hidden": "true" },
    svg("rect", { width: whole, height: whole, fill: "#fff" }),
    svg("path", { d: path, stroke: "#000", transform: `translate(${MARGIN} ${MARGIN})` }),
  );
}
