// A knockout's bracket: a column for each round, in which a tie lies between the two that feed it.
import { linkTo } from "./address.js";
import { FIGURES } from "./data.js";
import { card, html } from "./dom.js";
/** @import { RunData } from "./data.js" */

/**
 * Bots are numbered by seed, from 0.
 * @typedef {{bots: (number | null)[], points: number[] | null, winner: number | null, decided_by: string | null}} TieData
 */

/**
 * @param {TieData} tie
 * @param {RunData} run
 */
function tieBox({ bots, points, winner, decided_by: rule }, run) {
  const sides = bots.map((bot, side) => html("span", { class: bot !== null && bot === winner ? "side won" : "side" },
    html("small", {}, bot === null ? "" : String(bot + 1)),
    html("span", {}, bot === null ? (rule === "bye" ? "bye" : "to come") : run.bots[bot]),
    html("b", {}, points ? String(points[side]) : "")));
  const note = rule !== null && rule !== "bye" && rule !== "points" && html("small", {}, `Decided by ${rule}`);
  const [bot, vs] = bots;
  return points && bot !== null && vs !== null
    ? html("a", { class: "tie", href: linkTo({ bot, vs }) }, ...sides, note)
    : html("div", { class: "tie" }, ...sides);
}

/**
 * @param {{name: string, ties: TieData[]}[]} rounds
 * @param {RunData} run
 */
function bracketCard(rounds, run) {
  const columns = rounds.map(({ name, ties }) => html("section", {}, html("h3", {}, name),
    ...ties.map((tie) => html("div", { class: "slot" }, tieBox(tie, run)))));
  const element = card("Bracket", html("div", { class: "scrolls" }, html("div", { class: "bracket" }, ...columns)));
  element.classList.add("wide");
  return element;
}

FIGURES.bracket = bracketCard;
