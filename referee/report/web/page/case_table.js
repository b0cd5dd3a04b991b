// The table of cases, which can be sorted and filtered, a hundred at a time.
import { amendAddress, listChoices, numberInAddress } from "./address.js";
import { columnsOf, rowLink } from "./case_columns.js";
import { leadOf } from "./case_list.js";
import { BASIS, commandFor } from "./data.js";
import { button, card, commandLine, fill, html, menu, withCommas } from "./dom.js";
/** @import { Page } from "./data.js" */

const ROWS_AT_A_TIME = 100;

/**
 * @param {Page} page
 * @returns {Record<string, [label: string, choices: string[][]]>} By name in the address. A choice is a value and a text.
 */
function filterChoices({ run, results, source, list }) {
  const perBot = (/** @type {string} */ value, /** @type {string} */ words) =>
    run.bots.map((name, bot) => [`${value}${bot}`, `${words} ${name}`]);
  const basis = list.rows()?.basis ?? [];
  return {
    tier: ["Tier", [["", "Every tier"], ...run.tiers.map(({ name }) => [name, name])]],
    result: ["Result", [
      ["", "Every result"], ["fault", "With a fault"], ["drawn", "Drawn"], ["both", "Both faulted"],
      ...(basis.includes(BASIS.leftOut) ? [["out", "Left out"]] : []),
      ...((source.heldCount ?? Infinity) >= (results?.caseCount ?? 0) ? [] : [["here", "On this page"]]),
      ...perBot("won-", "Won by"), ...perBot("lost-", "Lost by"),
    ]],
    ...(run.bots.length > 2 && {
      bot: ["Bot", [["", "Every bot"], ...perBot("", "With")]],
      vs: ["Opponent", [["", "Every opponent"], ...perBot("", "Against")]],
    }),
  };
}

/** @param {Page} page */
function coverage({ run, results, list, source }) {
  const turns = "The figures are turns as attacker, and fewer wins.";
  const total = results?.caseCount ?? list.count();
  const held = source.heldCount ?? total;
  if (held === total) return [html("p", {}, turns)];
  const listed = list.count() < total
    ? ` The table lists those, and all up to case ${withCommas(list.wholeUntil())}. Sorting covers only these.` : "";
  const command = commandFor(run, "view");
  return [
    html("p", {}, `${turns} This page has room for the games of ${withCommas(held)} of ${withCommas(total)} cases: ` +
      `some of each bot's worst losses and first faults, and then the earliest.${listed}`,
    command && " To see them all:"),
    command && commandLine(command),
  ];
}

/**
 * @param {Page} page
 * @param {number} chosen
 */
function countText(page, chosen) {
  const { list, results } = page;
  const unlisted = list.unlisted(page);
  if (unlisted === undefined) return `${withCommas(chosen)} of the ${withCommas(list.count())} listed`;
  const total = list.wholeUntil() === Infinity ? list.count() : results?.caseCount ?? 0;
  const text = `${withCommas(chosen + unlisted)} of ${withCommas(total)}`;
  return unlisted > 0 ? `${text}, with ${withCommas(chosen)} listed here` : text;
}

/** @param {Page} page */
export function createCaseTable(page) {
  const { run, list } = page;
  let widest = 1;
  let drawn = "";
  const columns = columnsOf(page, () => widest);
  const sortInAddress = () => listChoices().sort || "case";
  const sheet = () => numberInAddress("page") || 1;

  /** @param {Record<string, string | number | undefined>} changes */
  function choose(changes) {
    amendAddress({ page: undefined, ...changes });
    update();
  }

  /** @param {number} row */
  function rowElement(row) {
    const rows = list.rows();
    const element = html("tr", { "data-case": rows.number[row] },
      ...columns.map(({ className, cell }) => html("td", { class: className }, cell(rows, row))));
    element.addEventListener("click", ({ target }) => {
      const isSelecting = getSelection()?.isCollapsed === false;
      if (!isSelecting && !(target instanceof HTMLAnchorElement)) location.assign(rowLink(rows, row));
    });
    return element;
  }

  function updateMenus() {
    for (const [name, [label, choices]] of Object.entries(filterChoices(page))) {
      if (menus[name]?.length !== choices.length) {
        menus[name]?.remove();
        menus[name] = menu(label, choices, (value) => choose({ [name]: value }));
        fill(filters, ...Object.values(menus), count);
      }
      menus[name].selectedIndex = Math.max(0, choices.findIndex(([value]) => value === listChoices()[name]));
    }
  }

  function update() {
    const chosen = list.chosen(page);
    const sheets = Math.max(1, Math.ceil(chosen.length / ROWS_AT_A_TIME));
    const first = (Math.min(sheet(), sheets) - 1) * ROWS_AT_A_TIME;
    const shown = chosen.slice(first, first + ROWS_AT_A_TIME);
    updateMenus();
    fill(notes, ...coverage(page));
    fill(count, countText(page, chosen.length));
    fill(range, `${withCommas(first + 1)} to ${withCommas(first + shown.length)}`);
    pager.hidden = sheets === 1;
    [earlier.disabled, later.disabled] = [first === 0, first + ROWS_AT_A_TIME >= chosen.length];
    columns.forEach(({ sort }, index) => headings[index].setAttribute("aria-sort",
      { [`${sort}`]: "ascending", [`-${sort}`]: "descending" }[sortInAddress()] ?? "none"));
    // While a run goes on, rows that have not changed keep the focus and the pointer.
    const wanted = shown.map((row) => rowLink(list.rows(), row)).join();
    if (wanted === drawn) return;
    drawn = wanted;
    widest = Math.max(1, ...shown.map((row) => Math.abs(leadOf(run, list.rows(), row) ?? 0)));
    fill(body, ...shown.map(rowElement));
  }

  /** @param {number} number */
  function focusCase(number) {
    const place = list.chosen(page).indexOf(list.rowOf(number));
    if (place >= ROWS_AT_A_TIME) choose({ page: Math.floor(place / ROWS_AT_A_TIME) + 1 });
    return /** @type {HTMLElement | null} */ (body.querySelector(`[data-case="${number}"] a`));
  }

  /** @param {number} step */
  function turnSheet(step) {
    choose({ page: Math.min(sheet(), Math.ceil(list.chosen(page).length / ROWS_AT_A_TIME)) + step });
    filters.scrollIntoView({ block: "nearest" });
  }

  /** @type {Record<string, HTMLSelectElement>} */
  const menus = {};
  const headings = columns.map(({ title, className, sort }) => html("th", { class: className },
    sort ? button(title, () => choose({ sort: sortInAddress() === sort ? `-${sort}` : sort })) : title));
  const [notes, filters, body] = [html("div", { class: "muted" }), html("div", { class: "filters" }), html("tbody")];
  const [count, range] = [html("span", { class: "muted", role: "status" }), html("span", { class: "muted" })];
  const [earlier, later] = [button("‹ Earlier rows", () => turnSheet(-1)), button("Later rows ›", () => turnSheet(1))];
  const pager = html("div", { class: "filters" }, earlier, range, later);
  const table = html("table", { class: run.bots.length > 2 ? "cases many" : "cases" },
    html("thead", {}, html("tr", {}, ...headings)), body);
  return { element: card("Cases", notes, filters, html("div", { class: "scrolls" }, table), pager), update, focusCase };
}
