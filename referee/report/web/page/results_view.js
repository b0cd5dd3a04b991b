// The first view of a run: its conclusion, then its tables, its figures and its cases.
import { listChoices, remembered } from "./address.js";
import { createCaseTable } from "./case_table.js";
import { FIGURES, commandFor } from "./data.js";
import { commandLine, fill, html } from "./dom.js";
import { fitTable, tableCard } from "./tables.js";
/** @import { Page, ResultsData, View } from "./data.js" */

/**
 * @param {string[]} bots Two of them.
 * @param {number[]} points
 */
function scoreboard(bots, points) {
  const total = points[0] + points[1];
  const share = html("i");
  share.style.width = `${total > 0 ? (100 * points[0]) / total : 50}%`;
  const side = (/** @type {number} */ bot) => html("p", {}, html("b", {}, String(points[bot])), bots[bot]);
  return html("div", { class: "scoreboard" }, side(0), side(1), html("div", { class: "share" }, share));
}

/** @param {Page} page */
function howToGoOn({ run, source, isLive }) {
  const [resume, view] = [commandFor(run, "resume"), commandFor(run, "view")];
  if (isLive || !resume || !view) return undefined;
  if (source.analyse) return html("div", { class: "unfinished" }, "The run has stopped. To go on:", commandLine(resume));
  return html("div", { class: "unfinished" },
    "The run was not finished when this page was written, and its log may hold more. To see all, as it is played:",
    commandLine(view), "If the run has stopped, to go on:", commandLine(resume));
}

/**
 * @param {Page} page
 * @param {ResultsData} results
 */
function summary(page, results) {
  const [firstTable, ...otherTables] = results.tables.map((table) => tableCard(page, table));
  const figures = Object.entries(results.figures).map(([kind, figure]) => FIGURES[kind]?.(figure, page.run));
  return [
    html("section", { class: `card conclusion ${results.verdict}` },
      html("h1", {}, results.conclusion),
      ...results.remarks.map((remark) => html("p", {}, remark)),
      results.points?.length === 2 && scoreboard(page.run.bots, results.points),
      !results.finished && howToGoOn(page)),
    html("div", { class: "tables" }, firstTable, ...figures, ...otherTables),
  ];
}

/**
 * @param {Page} page
 * @param {number} [lastCase] The one that the reader comes back from.
 * @returns {View}
 */
export function createResultsView(page, lastCase) {
  const table = createCaseTable(page);
  const top = html("div", { class: "summary" });
  const element = html("div", { class: "results" }, top, table.element,
    html("footer", {}, `Limits: ${page.run.limits}.`, page.run.folder && !page.source.analyse &&
      " This page holds what the bots wrote, and the run's path. For a site without them, use beamref publish."));
  const scrollKey = `scroll ${location.pathname}`;
  const keepScroll = () => remembered("sessionStorage", scrollKey, String(scrollY));
  const fitTables = () => top.querySelectorAll(".fits").forEach((box) => fitTable(/** @type {HTMLElement} */ (box)));
  const listeners = new AbortController();
  /** @type {unknown[]} */
  let shown = [];

  function refresh() {
    if (page.results && (shown[0] !== page.results || shown[1] !== page.isLive)) {
      shown = [page.results, page.isLive];
      fill(top, ...summary(page, page.results));
      fitTables();
    }
    table.element.hidden = page.list.count() === 0;
    table.update();
  }

  function enter() {
    refresh();
    addEventListener("resize", fitTables, { signal: listeners.signal });
    addEventListener("pagehide", keepScroll, { signal: listeners.signal });
    const link = lastCase === undefined ? undefined : table.focusCase(lastCase);
    const isReloaded = !document.body.classList.contains("navigated") &&
      performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate");
    if (lastCase !== undefined || isReloaded) scrollTo(0, Number(remembered("sessionStorage", scrollKey)));
    else if (listChoices().bot) table.element.scrollIntoView();
    link?.focus();
  }

  function leave() {
    keepScroll();
    listeners.abort();
  }

  return { element, enter, refresh, leave };
}
