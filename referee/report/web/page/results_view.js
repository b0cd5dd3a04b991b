// The first view of a run: its conclusion, then its tables and its cases.
import { createCaseTable } from "./case_table.js";
import { caseLink, replayCommand } from "./data.js";
import { card, html } from "./dom.js";
import { ratingsChart, scoreboard, verdictPath } from "./run_charts.js";
/** @import { View } from "./case_view.js" */
/** @import { PageData, ResultsData, TableData } from "./data.js" */

/**
 * Where the terminal names a turn, or gives the command for a case, the page leads there.
 * @param {PageData} data
 * @param {string} text
 */
function linked(data, text) {
  const place = /^case (\d+), turn (\d+)/.exec(text);
  if (place) return html("a", { href: caseLink(Number(place[1]), Number(place[2])) }, text);
  const played = data.cases.find(({ number }) => text === replayCommand(data.run, number));
  return played ? html("a", { href: caseLink(played.number) }, "Watch") : text;
}

/**
 * @param {PageData} data
 * @param {TableData} table
 */
function tableCard(data, { title, alignment, rows: [heading, ...rows] }) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) => html("tr", {},
    ...cells.map((text, column) =>
      html(tag, { class: alignment[column] === "r" ? "number" : "" }, linked(data, text))));
  const table = html("table", {},
    html("thead", {}, line("th", heading)),
    html("tbody", {}, ...rows.map((row) => line("td", row))));
  return card(title, html("div", { class: "scrolls" }, table));
}

/**
 * @param {PageData} data
 * @param {ResultsData} results
 * @returns {View}
 */
export function createResultsView(data, results) {
  const { bots, limits } = data.run;
  const [firstTable, ...otherTables] = results.tables.map((table) => tableCard(data, table));
  const element = html("div", { class: "results" },
    html("section", { class: `card conclusion ${results.verdict}` },
      html("h1", {}, results.conclusion),
      ...results.remarks.map((remark) => html("p", {}, remark)),
      results.points?.length === 2 && scoreboard(bots, results.points)),
    results.regression && verdictPath(results.regression),
    html("div", { class: "tables" },
      firstTable, results.ratings && ratingsChart(bots, results.ratings), ...otherTables),
    results.caseCount > 0 && createCaseTable(data, results.caseCount),
    html("footer", {}, `Limits: ${limits}.`));
  return { element };
}
