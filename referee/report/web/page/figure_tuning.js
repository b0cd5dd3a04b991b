// For each parameter of a tuning run: how its best value moved, and what its values are worth.
import { FIGURES } from "./data.js";
import { card, html, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { Point, Range } from "./plot.js" */

/**
 * @typedef {object} TunedParameter
 * @property {string} name
 * @property {number} low
 * @property {number} high
 * @property {number} start
 * @property {number} best
 * @property {[cases: number, best: number, plausibleLow: number, plausibleHigh: number][]} path
 * @property {[value: number, elo: number, margin: number][]} effect
 */

/**
 * A line in a shaded band, with the ends of both axes written beside it.
 * @param {string} label
 * @param {Range} xRange
 * @param {Range} yRange
 * @param {number[][]} rows Each an x, a y, and the bottom and top of the band.
 */
function bandedPlot(label, xRange, yRange, rows) {
  const plot = createPlot(label, xRange, yRange);
  const column = (/** @type {number} */ index) =>
    rows.map((row) => /** @type {Point} */ ([row[0], Math.min(yRange[1], Math.max(yRange[0], row[index]))]));
  plot.line("shade", [...column(2), ...column(3).reverse()]);
  plot.line("curve", column(1));
  for (const end of [0, 1]) {
    plot.mark([xRange[end], yRange[0]], svg("text", { class: `across end-${end}`, y: 16 }, String(xRange[end])));
    plot.mark([xRange[0], yRange[end]], svg("text", { class: "up", x: -6, y: end ? 8 : 0 }, String(yRange[end])));
  }
  return plot;
}

/** @param {TunedParameter} parameter */
function pathPlot({ name, low, high, start, best, path }) {
  const cases = path[path.length - 1][0];
  const plot = bandedPlot(`The best ${name} by cases played, from ${start} to ${best}`, [0, cases], [low, high], path);
  plot.line("axis", [[0, start], [cases, start]]);
  plot.mark([cases, best], svg("circle", { class: "dot", r: 4 }));
  return plot.element;
}

/**
 * @param {TunedParameter} parameter
 * @param {Range} eloRange
 */
function effectPlot({ name, low, high, start, best, effect }, eloRange) {
  const rows = effect.map(([value, elo, margin]) => [value, elo, elo - margin, elo + margin]);
  const plot = bandedPlot(`Elo by ${name}, highest at ${best}`, [low, high], eloRange, rows);
  plot.line("axis", [[start, eloRange[0]], [start, eloRange[1]]]);
  plot.mark([best, 0], svg("circle", { class: "dot", r: 4 }));
  return plot.element;
}

/** @param {TunedParameter[]} parameters */
function tuning(parameters) {
  // One scale for all, so that a parameter that hardly matters looks flat.
  const deepest = Math.min(-50, ...parameters.flatMap(({ effect }) => effect.map(([, elo]) => elo)));
  const bottom = 50 * Math.floor(deepest / 50);
  const element = card("Each parameter",
    html("p", { class: "muted" }, "The dashed line is the start, the dot the best value, and the band the doubt. ",
      "These are the model's estimates. Only the confirmation measures the gain."),
    ...parameters.map((parameter) => html("div", { class: "tuned-parameter" },
      html("h3", {}, `${parameter.name} = ${parameter.best}`),
      html("figure", {}, html("figcaption", {}, "Best value, by cases played"), pathPlot(parameter)),
      html("figure", {}, html("figcaption", {}, "Elo by value, with the others at their best"),
        effectPlot(parameter, [bottom, -bottom / 5])))));
  element.classList.add("wide");
  return element;
}

FIGURES.tuning = tuning;
