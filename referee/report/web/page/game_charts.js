// The charts under a board: the Targets' room, and for an analysed game the result under perfect play.
import { fill, html, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { AnalysisData, GameData } from "./data.js" */
/** @import { Film } from "./frames.js" */
/** @import { Point } from "./plot.js" */

const MARK_SHAPES = {
  kill: "M-4 -4L4 4M4 -4L-4 4",
  fault: "M0 -7L7 5H-7Z",
  mistake: "M0 -5L5 0L0 5L-5 0Z",
};

/**
 * @param {keyof typeof MARK_SHAPES} kind
 * @param {string} tip
 * @param {boolean} isEstimate
 */
function chartMark(kind, tip, isEstimate = false) {
  const className = `mark ${kind}${isEstimate ? " estimated" : ""}`;
  return svg("path", { class: className, d: MARK_SHAPES[kind] }, svg("title", {}, tip));
}

/**
 * @param {ReturnType<typeof createPlot>} plot
 * @param {string} className
 * @param {(turn: number) => string} caption
 * @param {(turn: number) => void} seek
 */
export function seekingChart(plot, className, caption, seek) {
  const moveCursor = plot.cursor();
  const text = html("figcaption");
  plot.onPick((turn) => seek(Math.round(turn)));
  return {
    element: html("figure", { class: `game-chart ${className}` }, text, plot.element),
    /** @param {number} turn */
    show(turn) {
      moveCursor(turn);
      fill(text, caption(turn));
    },
  };
}

/**
 * @param {GameData} game
 * @param {Film} film
 * @param {(turn: number) => void} seek
 */
export function createRoomChart(game, { roomAfter, killTurns }, seek) {
  const plot = createPlot("The Targets' room after each turn", [0, game.lastTurn], [0, roomAfter(0)]);
  /** @type {Point[]} */
  const points = Array.from({ length: game.lastTurn + 1 }, (_, turn) => [turn, roomAfter(turn)]);
  plot.line("shade", [[0, 0], ...points, [game.lastTurn, 0]]);
  plot.line("curve", points);
  for (const turn of killTurns) plot.mark(points[turn], chartMark("kill", `Turn ${turn}: a kill`));
  for (const { turn, kind } of game.faults ?? []) plot.mark(points[turn], chartMark("fault", `Turn ${turn}: ${kind}`));
  const caption = (/** @type {number} */ turn) => `The Targets' room: ${roomAfter(turn)} of ${roomAfter(0)} cells`;
  return seekingChart(plot, "room", caption, seek);
}

/**
 * Solid where the result is proven, and dashed where it is an estimate.
 * @param {AnalysisData} analysis
 * @param {(turn: number) => void} seek
 */
export function createOutlookChart({ outlooks, mistakes }, seek) {
  /** @type {Point[]} */
  const points = outlooks.map(({ turns }, turn) => [turn, turns]);
  const longest = Math.max(...outlooks.map(({ turns }) => turns));
  const plot = createPlot("The result under perfect play after each turn", [0, points.length - 1], [0, longest]);
  const isProven = (/** @type {number} */ turn) => outlooks[turn - 1].exact && outlooks[turn].exact;
  for (let first = 0, last = 1; last < points.length; last++) {
    if (last + 1 < points.length && isProven(last + 1) === isProven(last)) continue;
    plot.line(isProven(last) ? "curve" : "curve estimated", points.slice(first, last + 1));
    first = last;
  }
  for (const { turn, proven, text } of mistakes) {
    plot.mark(points[turn], chartMark("mistake", `Turn ${turn}: ${text}`, !proven));
  }
  const caption = (/** @type {number} */ turn) => `Game length if perfect from here: ${outlooks[turn].text}`;
  return seekingChart(plot, "outlook", caption, seek);
}
