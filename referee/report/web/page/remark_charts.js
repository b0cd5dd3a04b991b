// A chart for each number that a bot names in its remarks, as in "0 r eval=1.5 depth=7".
import { seekingChart } from "./game_charts.js";
import { createPlot } from "./plot.js";
/** @import { GameData } from "./data.js" */
/** @import { Point } from "./plot.js" */

const NAMED_NUMBER = /(?<=\s)([^\s=,;]+)=([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(?=[\s,;]|$)/gi;
const MOST_CHARTS_FOR_A_BOT = 4;

/**
 * @param {GameData} game
 * @param {(turn: number) => boolean} isOwnTurn
 */
function seriesOf(game, isOwnTurn) {
  /** @type {Map<string, Point[]>} */
  const series = new Map();
  for (const [turn, reply] of game.notes ?? []) {
    if (!isOwnTurn(turn)) continue;
    for (const [, name, digits] of reply.matchAll(NAMED_NUMBER)) {
      if (!series.has(name) && series.size < MOST_CHARTS_FOR_A_BOT) series.set(name, []);
      if (Number.isFinite(Number(digits))) series.get(name)?.push([turn, Number(digits)]);
    }
  }
  return [...series].filter(([, points]) => points.length > 0);
}

/**
 * @param {GameData} game
 * @param {string} bot
 * @param {(turn: number) => boolean} isOwnTurn
 * @param {(turn: number) => void} seek
 */
export function createRemarkCharts(game, bot, isOwnTurn, seek) {
  return seriesOf(game, isOwnTurn).map(([name, points]) => {
    const values = points.map(([, value]) => value);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const plot = createPlot(`${name} of ${bot} on each turn`, [0, game.lastTurn], least < most ? [least, most] : [least - 1, most + 1]);
    plot.line("curve", points);
    const caption = (/** @type {number} */ turn) =>
      `${bot}: ${name} = ${points.findLast(([other]) => other <= turn)?.[1] ?? "–"} (from ${least} to ${most})`;
    return seekingChart(plot, "remark", caption, seek);
  });
}
