// The table of cases, which can be sorted and filtered.
import { caseLink, replayCommand } from "./data.js";
import { button, card, fill, html, menu } from "./dom.js";
/** @import { GameOutline, PageData, RowData } from "./data.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {ReturnType<typeof readRow>} Row */
/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} className
 * @property {(row: Row) => string | number} key What it is sorted by.
 * @property {(row: Row) => Child} [cell] The key as text, unless this is given.
 */

// Laying out thousands of rows would delay the page's opening.
const ROWS_AT_A_TIME = 100;

/**
 * @param {PageData} data
 * @param {RowData} row
 */
function readRow(data, [number, tier, first, second, winningSide, ...games]) {
  const bots = [first, second];
  const hasFault = games.some(([, fault]) => fault !== undefined);
  return {
    number, tier, bots, games, hasFault,
    winner: winningSide < 0 ? undefined : bots[winningSide],
    lead: hasFault ? 0 : games[1][0] - games[0][0],
    isEmbedded: data.cases.some((played) => played.number === number),
  };
}

/**
 * @param {PageData} data
 * @param {Row} row
 * @param {GameOutline} game
 */
function gameCell(data, row, [turns, fault, side = 0, turn = 0]) {
  if (fault === undefined) return String(turns);
  const culprit = data.run.bots[row.bots[side]];
  const note = html("span", { class: "fault-tag" }, `▲ ${fault} by ${culprit}, turn ${turn}`);
  return html("span", {}, note, turn <= turns && ` ${turns}`);
}

/**
 * A bar to the right for a lead, and to the left for a loss.
 * @param {Row} row
 * @param {number} widest
 */
function leadCell({ lead, hasFault }, widest) {
  const bar = html("i", { class: lead < 0 ? "behind" : "ahead" });
  bar.style.width = `${(50 * Math.abs(lead)) / widest}%`;
  const text = hasFault ? "–" : `${lead > 0 ? "+" : ""}${lead}`;
  return html("span", { class: "lead" }, html("span", {}, text), html("span", { class: "lead-bar" }, bar));
}

/**
 * @param {PageData} data
 * @param {Row[]} rows
 * @returns {Column[]}
 */
function columnsOf(data, rows) {
  const { bots, tiers, kind } = data.run;
  const isTournament = kind === "tournament";
  const sides = isTournament ? ["first", "second"] : bots;
  const widest = Math.max(1, ...rows.map((row) => Math.abs(row.lead)));
  const perSide = (/** @type {(title: string, side: number) => Column} */ column) => sides.map(column);
  return [
    { title: "case", className: "number", key: (row) => row.number,
      cell: (row) => html("a", { href: caseLink(row.number) }, String(row.number)) },
    { title: "tier", className: "", key: (row) => row.tier, cell: (row) => tiers[row.tier].name },
    ...(isTournament ? perSide((title, side) => ({ title, className: "", key: (row) => bots[row.bots[side]] })) : []),
    ...perSide((title, side) => ({
      title: isTournament ? `${title}'s turns` : title,
      className: "number",
      key: (row) => row.games[side][0],
      cell: (row) => gameCell(data, row, row.games[side]),
    })),
    { title: `${sides[0]}'s lead`, className: "number optional", key: (row) => row.lead,
      cell: (row) => leadCell(row, widest) },
    { title: "winner", className: "", key: (row) => (row.winner === undefined ? "–" : bots[row.winner]) },
    { title: "points", className: "number optional",
      key: (row) => (row.winner === undefined ? 0 : tiers[row.tier].points) },
    { title: "games", className: "optional", key: (row) => Number(!row.isEmbedded),
      cell: (row) => row.isEmbedded
        ? html("span", { class: "watch" }, "Watch")
        : html("span", { class: "muted", title: replayCommand(data.run, row.number) }, "Not on page") },
  ];
}

/**
 * @param {PageData} data
 * @param {() => void} onChange
 */
function createFilters({ run }, onChange) {
  /** @typedef {[text: string, keeps: (row: Row) => boolean]} Choice */
  /** @type {(words: string, keeps: (row: Row, bot: number) => boolean) => Choice[]} */
  const perBot = (words, keeps) => run.bots.map((name, bot) => [`${words} ${name}`, (row) => keeps(row, bot)]);
  /** @type {Record<string, Choice[]>} */
  const filters = {
    Tier: [
      ["Every tier", () => true],
      ...run.tiers.map(({ name }, tier) => /** @type {Choice} */ ([name, (row) => row.tier === tier])),
    ],
    Result: [
      ["Every result", () => true],
      ["With a fault", (row) => row.hasFault],
      ["Drawn", (row) => row.winner === undefined],
      ["On this page", (row) => row.isEmbedded],
      ...perBot("Won by", (row, bot) => row.winner === bot),
      ...perBot("Lost by", (row, bot) => row.bots.includes(bot) && (row.winner ?? bot) !== bot),
    ],
  };
  if (run.bots.length > 2) {
    filters.Bot = [["Every bot", () => true], ...perBot("With", (row, bot) => row.bots.includes(bot))];
  }
  const menus = Object.entries(filters).map(([label, choices]) => ({
    choices,
    element: menu(label, choices.map(([text]) => text), onChange),
  }));
  return {
    elements: menus.map(({ element }) => element),
    keeps: (/** @type {Row} */ row) => menus.every(({ choices, element }) => choices[element.selectedIndex][1](row)),
  };
}

/**
 * @param {PageData} data
 * @param {number} caseCount
 */
function coverageText({ rows, cases }, caseCount) {
  const turns = "The figures are turns as attacker, and fewer wins.";
  if (cases.length === caseCount) return `${turns} Click a case to watch it.`;
  const listed = rows.length < caseCount ? ` The table lists ${rows.length}: the first ones and the most telling.` : "";
  return `${turns} This page holds the games of the ${cases.length} most telling of ${caseCount} cases: ` +
    `faults first, then the widest losses.${listed} Click any other for the command that makes its page.`;
}

/**
 * @param {PageData} data
 * @param {number} caseCount
 */
export function createCaseTable(data, caseCount) {
  const rows = data.rows.map((row) => readRow(data, row));
  const columns = columnsOf(data, rows);
  let order = { column: columns[0], direction: 1 };
  let limit = ROWS_AT_A_TIME;

  /** @param {Row} row */
  function rowElement(row) {
    const cells = columns.map(({ className, key, cell }) =>
      html("td", { class: className }, cell ? cell(row) : String(key(row))));
    const element = html("tr", {}, ...cells);
    element.addEventListener("click", (event) => {
      const isSelecting = getSelection()?.isCollapsed === false;
      if (!isSelecting && !(event.target instanceof HTMLAnchorElement)) location.assign(caseLink(row.number));
    });
    return element;
  }

  /** @param {number} rowLimit */
  function update(rowLimit = ROWS_AT_A_TIME) {
    limit = rowLimit;
    const { key } = order.column;
    const kept = rows.filter(filters.keeps).sort((a, b) =>
      order.direction * (Number(key(a) > key(b)) - Number(key(a) < key(b))) || a.number - b.number);
    fill(body, ...kept.slice(0, limit).map(rowElement));
    fill(count, `${kept.length} of ${rows.length}`);
    more.hidden = kept.length <= limit;
    headings.forEach((heading, index) => {
      const sorted = order.direction > 0 ? "ascending" : "descending";
      heading.setAttribute("aria-sort", columns[index] === order.column ? sorted : "none");
    });
  }

  const headings = columns.map((column) => html("th", { class: column.className }, button(column.title, () => {
    order = { column, direction: column === order.column ? -order.direction : 1 };
    update();
  })));
  const filters = createFilters(data, () => update());
  const body = html("tbody");
  const count = html("span", { class: "muted", role: "status" });
  const more = button("Show more", () => update(limit + 5 * ROWS_AT_A_TIME));
  update();
  return card("Cases",
    html("p", { class: "muted" }, coverageText(data, caseCount)),
    html("div", { class: "filters" }, ...filters.elements, count),
    html("div", { class: "scrolls" },
      html("table", { class: "cases" }, html("thead", {}, html("tr", {}, ...headings)), body)),
    more);
}
