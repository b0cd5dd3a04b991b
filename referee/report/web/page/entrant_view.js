// One entrant of a tournament: its rows of the run's tables, and how it did against each opponent.
import { createNoticeView } from "./absent_view.js";
import { linkTo } from "./address.js";
import { VIEWS } from "./data.js";
import { fill, html } from "./dom.js";
import { fitTable, tableCard } from "./tables.js";
/** @import { CellData, Page, ResultsData, TableData, View } from "./data.js" */

/** @typedef {[vs: number, points: number, conceded: number, record: string]} MeetingData */

/**
 * The tables that name this bot, cut down to the rows that do. Those of pairings give way to its opponents' table.
 * @param {ResultsData} results
 * @param {number} bot
 */
function ownRows({ tables }, bot) {
  const names = (/** @type {CellData} */ cell) => typeof cell !== "string" && cell.bot === bot && cell.vs === undefined;
  const isPairing = (/** @type {CellData} */ cell) => typeof cell !== "string" && cell.vs !== undefined;
  return tables.flatMap(({ title, alignment, rows: [heading, ...rows] }) => {
    const own = rows.filter((row) => row.some(names));
    return own.length > 0 && !rows.some((row) => row.some(isPairing)) ? [{ title, alignment, rows: [heading, ...own] }] : [];
  });
}

/**
 * @param {Page} page
 * @param {number} bot
 * @returns {TableData}
 */
function opponentsTable({ run, results }, bot) {
  const opponents = /** @type {MeetingData[][] | undefined} */ (results?.figures.opponents);
  const rows = (opponents?.[bot] ?? []).map(([vs, points, conceded, record]) =>
    [{ text: run.bots[vs], bot: vs }, String(points), String(conceded), record, { text: "Watch", bot, vs }]);
  return { title: "Opponents", alignment: "lrrrl", rows: [["opponent", "points", "conceded", "won-drawn-lost", "games"], ...rows] };
}

/**
 * @param {Page} page
 * @param {number} bot
 * @returns {View}
 */
function createEntrantView(page, bot) {
  if (bot >= page.run.bots.length) return createNoticeView(page, "No such entrant", "The run has fewer bots than that.");
  const element = html("div", { class: "results" });
  const link = (/** @type {string} */ text, /** @type {import("./address.js").Place} */ place) =>
    html("a", { class: "button", href: linkTo(place) }, text);

  function refresh() {
    const tables = [...(page.results ? ownRows(page.results, bot) : []), opponentsTable(page, bot)];
    fill(element,
      html("section", { class: "card conclusion" }, html("h1", {}, page.run.bots[bot]),
        html("nav", { class: "entrant-links" }, link("← Results", {}), link("All its cases", { bot }),
          link("Its losses", { bot, result: `lost-${bot}` }))),
      html("div", { class: "tables" }, ...tables.map((table) => tableCard(page, table))));
    element.querySelectorAll(".fits").forEach((box) => fitTable(/** @type {HTMLElement} */ (box)));
  }

  return { element, enter: refresh, refresh };
}

VIEWS.entrant = createEntrantView;
