// A chart that stretches to its box while its marks and its text keep their size.
import { setAttributes, svg } from "./dom.js";

/** @typedef {[low: number, high: number]} Range */
/** @typedef {[x: number, y: number]} Point */

// In pixels: more than a browser lets a finger move before it takes it for a scroll.
const LEAST_DRAG = 20;

/**
 * @param {string} label For a screen reader.
 * @param {Range} xRange
 * @param {Range} yRange
 */
export function createPlot(label, xRange, yRange) {
  const share = (/** @type {number} */ value, /** @type {Range} */ [low, high]) =>
    (100 * (value - low)) / (high - low || 1);
  const across = (/** @type {number} */ x) => share(x, xRange);
  const down = (/** @type {number} */ y) => 100 - share(y, yRange);
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const element = svg("svg", { class: "plot", role: "img", "aria-label": label }, stretched);

  return {
    element,

    /**
     * @param {string} className
     * @param {Point[]} points
     */
    line(className, points) {
      const text = points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ");
      stretched.append(svg("polyline", { class: className, points: text }));
    },

    /**
     * @param {Point} point
     * @param {SVGElement} shape In pixels around the point.
     */
    mark([x, y], shape) {
      element.append(svg("svg", { x: `${across(x)}%`, y: `${down(y)}%` }, shape));
    },

    /** Adds an upright line, and returns the function that moves it. */
    cursor() {
      const line = element.appendChild(svg("line", { class: "cursor", y1: "0", y2: "100%" }));
      return (/** @type {number} */ x) => setAttributes(line, { x1: `${across(x)}%`, x2: `${across(x)}%` });
    },

    /** @param {(x: number) => void} pick Called for a click or a drag. */
    onPick(pick) {
      const report = (/** @type {PointerEvent} */ event) => {
        const box = element.getBoundingClientRect();
        const part = Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
        pick(xRange[0] + part * (xRange[1] - xRange[0]));
      };
      // A finger may be about to scroll, so it picks only once it lifts or has gone sideways.
      let [startX, isDragging] = [0, false];
      element.addEventListener("pointerdown", (event) => {
        element.setPointerCapture(event.pointerId);
        [startX, isDragging] = [event.clientX, event.pointerType !== "touch"];
        if (isDragging) report(event);
      });
      element.addEventListener("pointermove", (event) => {
        if (!element.hasPointerCapture(event.pointerId)) return;
        isDragging ||= Math.abs(event.clientX - startX) > LEAST_DRAG;
        if (isDragging) report(event);
      });
      element.addEventListener("pointerup", (event) => {
        if (element.hasPointerCapture(event.pointerId)) report(event);
      });
    },
  };
}
