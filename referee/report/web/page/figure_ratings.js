// Each bot's Elo, with its interval.
import { FIGURES } from "./data.js";
import { card, html, signed, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { RunData } from "./data.js" */

/**
 * @param {{bot: number, elo: number, low: number, high: number}[]} ratings
 * @param {RunData} run
 */
function ratingsChart(ratings, { bots }) {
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
    html("p", { class: "muted" }, "Elo with its 95% interval. The upright line is at 0."),
    html("div", { class: "ratings" }, ...rows));
}

FIGURES.ratings = ratingsChart;
