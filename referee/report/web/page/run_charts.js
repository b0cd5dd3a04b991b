// The pictures of a run's results.
import { card, html, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { RatingData, RegressionData } from "./data.js" */
/** @import { Point } from "./plot.js" */

/**
 * @param {number} value
 * @param {number} digits
 */
function signed(value, digits) {
  return value.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: digits });
}

/**
 * @param {string[]} bots Two of them.
 * @param {number[]} points
 */
export function scoreboard(bots, points) {
  const total = points[0] + points[1];
  const share = html("i");
  share.style.width = `${total > 0 ? (100 * points[0]) / total : 50}%`;
  const side = (/** @type {number} */ bot) => html("p", {}, html("b", {}, String(points[bot])), bots[bot]);
  return html("div", { class: "scoreboard" }, side(0), side(1), html("div", { class: "share" }, share));
}

/** @param {RegressionData} regression */
export function verdictPath({ bound, path }) {
  /** @type {Point[]} */
  const points = [[0, 0], ...path];
  const [cases, llr] = points[points.length - 1];
  const reach = 1.3 * Math.max(bound, ...path.map(([, value]) => Math.abs(value)));
  const width = Math.max(cases, 1);
  const plot = createPlot(`The evidence after each case, ending at ${signed(llr, 2)}`, [0, width], [-reach, reach]);
  for (const [name, sign] of Object.entries({ pass: 1, fail: -1 })) {
    const [near, far] = [sign * bound, sign * reach];
    plot.line(`zone ${name}`, [[0, near], [width, near], [width, far], [0, far]]);
    plot.line(`bound ${name}`, [[0, near], [width, near]]);
    plot.mark([0, near], svg("text", { x: 8, y: sign > 0 ? -7 : 17 }, `${name} at ${signed(near, 2)}`));
  }
  plot.line("axis", [[0, 0], [width, 0]]);
  plot.line("curve", points);
  plot.mark([cases, llr], svg("circle", { class: "dot", r: 4 }));
  for (const tick of new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * width) / 4)))) {
    plot.mark([tick, -reach], svg("text", { class: "tick", y: 17 }, String(tick)));
  }
  return card("The path toward the verdict",
    html("p", { class: "muted" }, `The log-likelihood ratio, by cases played. It stands at ${signed(llr, 2)}.`),
    html("div", { class: "verdict-path" }, plot.element));
}

/**
 * @param {string[]} bots
 * @param {RatingData[]} ratings
 */
export function ratingsChart(bots, ratings) {
  const lowest = Math.min(...ratings.map(({ low }) => low));
  const highest = Math.max(...ratings.map(({ high }) => high));
  const rows = ratings.flatMap(({ bot, elo, low, high }) => {
    const plot = createPlot(`From ${signed(low, 0)} to ${signed(high, 0)}`, [lowest, highest], [-1, 1]);
    plot.line("axis", [[0, -1], [0, 1]]);
    plot.line("interval", [[low, 0], [high, 0]]);
    plot.mark([elo, 0], svg("circle", { class: "dot", r: 5 }));
    return [html("span", {}, bots[bot]), plot.element, html("span", { class: "number" }, signed(elo, 0))];
  });
  return card("Ratings",
    html("p", { class: "muted" }, "Elo with its 95% interval. The upright line is the mean."),
    html("div", { class: "ratings" }, ...rows));
}
