// The tables that the referee has filled in.
import { caseLink, linkTo } from "./address.js";
import { openingTurn } from "./case_list.js";
import { card, html } from "./dom.js";
/** @import { CellData, Page, TableData } from "./data.js" */

/** @param {CellData} cell */
const textOfCell = (cell) => (typeof cell === "string" ? cell : cell.text);

/**
 * @param {Page} page
 * @param {CellData} cell
 */
function cellContent({ list, run, results }, cell) {
  if (typeof cell === "string") return cell;
  if (cell.case === undefined) {
    const hasEntrantPages = results?.figures.opponents !== undefined;
    const place = hasEntrantPages && cell.vs === undefined ? { entrant: cell.bot } : { bot: cell.bot, vs: cell.vs };
    return hasEntrantPages || run.bots.length > 2 ? html("a", { href: linkTo(place) }, cell.text) : cell.text;
  }
  const row = list.rowOf(cell.case);
  return html("a", { href: caseLink(cell.case, cell.turn ?? (row < 0 ? 0 : openingTurn(list.rows(), row))) }, cell.text);
}

/**
 * On a narrow screen, a table that is too wide gives each row a block of its own, with every figure labelled.
 * @param {HTMLElement} box
 */
export function fitTable(box) {
  box.classList.remove("stacked");
  box.classList.toggle("stacked", matchMedia("(max-width: 720px)").matches && box.scrollWidth > box.clientWidth);
}

/**
 * @param {Page} page
 * @param {TableData} table
 */
export function tableCard(page, { title, alignment, rows: [heading, ...rows] }) {
  const nameColumn = alignment.indexOf("l");
  const classOf = (/** @type {number} */ column) => {
    if (column < nameColumn) return "number rank";
    return column === nameColumn ? "name" : alignment[column] === "r" ? "number" : "";
  };
  const line = (/** @type {"th" | "td"} */ tag, /** @type {CellData[]} */ cells) => html("tr", {},
    ...cells.map((cell, column) =>
      html(tag, { class: classOf(column), "data-label": textOfCell(heading[column]) }, cellContent(page, cell))));
  const table = html("table", {},
    html("thead", {}, line("th", heading)),
    html("tbody", {}, ...rows.map((row) => line("td", row))));
  return card(title, html("div", { class: "scrolls fits" }, table));
}
