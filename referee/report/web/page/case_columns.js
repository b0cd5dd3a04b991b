// What each column of the table of cases shows.
import { caseLink } from "./address.js";
import { botOnSide, leadOf, openingTurn, pointsOf, sideInColumn, winnerOf } from "./case_list.js";
import { BASIS, ENDING } from "./data.js";
import { html } from "./dom.js";
/** @import { Columns, Page, RunData } from "./data.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} className
 * @property {string} [sort] Its name in the address.
 * @property {(rows: Columns, row: number) => Child} cell
 */

const NO_WINNER = { [BASIS.drawn]: "drawn", [BASIS.bothFaulted]: "both faulted", [BASIS.leftOut]: "left out" };

/** @type {(rows: Columns, row: number) => string} */
export const rowLink = (rows, row) => caseLink(rows.number[row], openingTurn(rows, row));

/** @type {(run: RunData, rows: Columns, row: number, column: number) => Child} */
function gameCell(run, rows, row, column) {
  const game = sideInColumn(run, rows, row, column);
  const [turns, ending, fault] = [rows[`turns${game}`][row], rows[`ending${game}`][row], rows[`fault${game}`][row]];
  const length = ending === ENDING.stopped ? `over ${turns}` : String(turns);
  if (fault < 0) return length;
  const culprit = run.bots[botOnSide(rows, row, rows[`culprit${game}`][row])];
  const turn = rows[`faultTurn${game}`][row];
  return html("span", {}, ending !== ENDING.fault && `${length} `,
    html("a", { class: "fault-tag", href: caseLink(rows.number[row], turn) },
      `▲ ${run.faultKinds[fault]} by ${culprit}, turn ${turn}`));
}

/**
 * A bar to the right for a lead, and to the left for a loss.
 * @param {number | undefined} lead
 * @param {number} widest
 */
function leadCell(lead, widest) {
  const bar = html("i", { class: (lead ?? 0) < 0 ? "behind" : "ahead" });
  bar.style.width = `${(50 * Math.abs(lead ?? 0)) / widest}%`;
  const text = lead === undefined ? "–" : `${lead > 0 ? "+" : ""}${lead}`;
  return html("span", { class: "lead" }, html("span", {}, text), html("span", { class: "lead-bar" }, bar));
}

/**
 * @param {Page} page
 * @param {() => number} widestLead Of the rows that are shown.
 * @returns {Column[]}
 */
export function columnsOf({ run, source }, widestLead) {
  const isPair = run.bots.length === 2;
  const sides = isPair ? run.bots : ["first", "second"];
  /** @type {(title: string, column: number) => Column[]} */
  const sideColumns = (title, column) => [
    ...(isPair ? [] : [/** @type {Column} */ ({
      title, className: "name", sort: title, cell: (rows, row) => run.bots[botOnSide(rows, row, column)] })]),
    { title: isPair ? `${title} attacks` : "turns", className: "number turns", sort: `turns${column + 1}`,
      cell: (rows, row) => gameCell(run, rows, row, column) },
  ];
  return [
    { title: "case", className: "number", sort: "case",
      cell: (rows, row) => html("a", { href: rowLink(rows, row) }, String(rows.number[row])) },
    { title: "tier", className: "tier", sort: "tier", cell: (rows, row) => run.tiers[rows.tier[row]].name },
    ...sides.flatMap(sideColumns),
    { title: `${sides[0]}'s lead`, className: "number optional", sort: "lead",
      cell: (rows, row) => leadCell(leadOf(run, rows, row), widestLead()) },
    { title: "winner", className: "name winner", sort: "winner",
      cell: (rows, row) =>
        run.bots[winnerOf(rows, row) ?? -1] ?? html("span", { class: "muted" }, NO_WINNER[rows.basis[row]]) },
    { title: "points", className: "number optional", sort: "points",
      cell: (rows, row) => String(pointsOf(run, rows, row)) },
    { title: "games", className: "optional",
      cell: (rows, row) => source.holds(rows.number[row])
        ? html("a", { href: rowLink(rows, row) }, "Watch")
        : html("span", { class: "muted" }, "Not on page") },
  ];
}
