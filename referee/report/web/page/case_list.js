// The run's cases, as the address filters and sorts them. There may be a million, so a row is only an index into
// the columns.
import { listChoices } from "./address.js";
import { BASIS, ENDING } from "./data.js";
/** @import { Columns, Page, RowsData, RunData } from "./data.js" */

/** @typedef {ReturnType<typeof createCaseList>} CaseList */
/** @typedef {(rows: Columns, row: number) => boolean} Filter */

/** @type {(rows: Columns, row: number, side: number) => number} */
export const botOnSide = (rows, row, side) => (side === 0 ? rows.bot0 : rows.bot1)[row];

/**
 * In a run of two bots, each has a column of its own. Otherwise the columns are the sides.
 * @type {(run: RunData, rows: Columns, row: number, column: number) => 0 | 1}
 */
export const sideInColumn = (run, rows, row, column) =>
  (run.bots.length === 2 ? rows.bot0[row] === column : column === 0) ? 0 : 1;

/** @type {(rows: Columns, row: number) => number | undefined} */
export const winnerOf = (rows, row) => (rows.winner[row] < 0 ? undefined : botOnSide(rows, row, rows.winner[row]));

/** @type {(run: RunData, rows: Columns, row: number) => number} */
export const pointsOf = (run, rows, row) => (rows.winner[row] < 0 ? 0 : run.tiers[rows.tier[row]].points);

/**
 * Nothing for a game that was cut short, whose length is no result.
 * @type {(run: RunData, rows: Columns, row: number, column: number) => number | undefined}
 */
function turnsOf(run, rows, row, column) {
  const isFirst = sideInColumn(run, rows, row, column) === 0;
  const isPlayedOut = (isFirst ? rows.ending0 : rows.ending1)[row] === ENDING.playedOut;
  return isPlayedOut ? (isFirst ? rows.turns0 : rows.turns1)[row] : undefined;
}

/** @type {(run: RunData, rows: Columns, row: number) => number | undefined} */
export function leadOf(run, rows, row) {
  if (rows.basis[row] !== BASIS.turns && rows.basis[row] !== BASIS.drawn) return undefined;
  const [first, second] = [turnsOf(run, rows, row, 0), turnsOf(run, rows, row, 1)];
  return first === undefined || second === undefined ? undefined : second - first;
}

/**
 * The turn at which a case opens: that of its first fault, if it has one.
 * @type {(rows: Columns, row: number) => number}
 */
export const openingTurn = (rows, row) => rows.faultTurn0[row] || rows.faultTurn1[row] || 0;

/**
 * @param {RunData} run
 * @param {Columns} rows
 * @returns {Map<string, (row: number) => number | undefined>} Rows with no key go last, in either direction.
 */
function sortKeys(run, rows) {
  const names = [...run.bots].sort((a, b) => a.localeCompare(b));
  const ranks = run.bots.map((name) => names.indexOf(name));
  return new Map(Object.entries(/** @type {Record<string, (row: number) => number | undefined>} */ ({
    case: (row) => row,
    tier: (row) => rows.tier[row],
    first: (row) => ranks[rows.bot0[row]],
    second: (row) => ranks[rows.bot1[row]],
    turns1: (row) => turnsOf(run, rows, row, 0),
    turns2: (row) => turnsOf(run, rows, row, 1),
    lead: (row) => leadOf(run, rows, row),
    winner: (row) => ranks[winnerOf(rows, row) ?? -1],
    points: (row) => pointsOf(run, rows, row),
  })));
}

/**
 * @param {Page} page
 * @returns {Filter}
 */
function filterInAddress({ run, source }) {
  const { tier, result, bot, vs } = listChoices();
  const [kind, whom] = result.split("-");
  const [tierIndex, subject] = [run.tiers.findIndex(({ name }) => name === tier), Number(whom)];
  const plays = (/** @type {number} */ who) =>
    /** @type {Filter} */ ((rows, row) => rows.bot0[row] === who || rows.bot1[row] === who);
  /** @type {Record<string, Filter>} */
  const results = {
    fault: (rows, row) => rows.fault0[row] >= 0 || rows.fault1[row] >= 0,
    drawn: (rows, row) => rows.basis[row] === BASIS.drawn,
    both: (rows, row) => rows.basis[row] === BASIS.bothFaulted,
    out: (rows, row) => rows.basis[row] === BASIS.leftOut,
    here: (rows, row) => source.holds(rows.number[row]),
    won: (rows, row) => winnerOf(rows, row) === subject,
    lost: (rows, row) => rows.winner[row] >= 0 && botOnSide(rows, row, 1 - rows.winner[row]) === subject,
  };
  /** @type {Filter[]} */
  const filters = [bot, vs].filter((text) => text !== "").map(Number).map(plays);
  if (tierIndex >= 0) filters.push((rows, row) => rows.tier[row] === tierIndex);
  if (Object.hasOwn(results, kind)) filters.push(results[kind]);
  return (rows, row) => filters.every((keeps) => keeps(rows, row));
}

/**
 * Sorting plain numbers, each a key and a row in one, is several times as quick as comparing rows.
 * @param {number[]} chosen
 * @param {(row: number) => number | undefined} key
 * @param {number} direction
 * @param {number} count Of all rows.
 */
function sortedRows(chosen, key, direction, count) {
  const beyond = count + 1e5;
  const sorted = new Float64Array(chosen.length);
  chosen.forEach((row, index) => {
    const value = key(row);
    sorted[index] = (value === undefined ? 2 * beyond : beyond + direction * value) * count + row;
  });
  sorted.sort().forEach((value, index) => (chosen[index] = value % count));
  return chosen;
}

export function createCaseList() {
  /** @type {RowsData | undefined} */
  let all;
  /** @type {{choices: string, rows: number[]} | undefined} */
  let last;
  const count = () => all?.listed.number.length ?? 0;

  return {
    count,
    rows: () => /** @type {Columns} */ (all?.listed),
    wholeUntil: () => all?.wholeUntil ?? Infinity,

    /**
     * @param {RowsData} news
     * @param {number} firstRow
     */
    add(news, firstRow) {
      let number = all?.listed.number[firstRow - 1] ?? 0;
      news.listed.number = news.listed.number.map((step) => (number += step));
      last = undefined;
      if (!all || firstRow === 0) return void (all = news);
      for (const [name, column] of Object.entries(all.listed)) {
        column.length = firstRow;
        for (const value of news.listed[/** @type {keyof Columns} */ (name)]) column.push(value);
      }
    },

    /**
     * @param {number} number
     * @returns {number} -1 if the case is not listed.
     */
    rowOf(number) {
      const numbers = all?.listed.number ?? [];
      return numbers[number - 1] === number ? number - 1 : numbers.indexOf(number);
    },

    /** @param {Page} page */
    chosen(page) {
      const choices = listChoices();
      if (!all) return [];
      if (last?.choices === JSON.stringify(choices)) return last.rows;
      const keeps = filterInAddress(page);
      const rows = [];
      for (let row = 0; row < count(); row++) if (keeps(all.listed, row)) rows.push(row);
      const key = sortKeys(page.run, all.listed).get(choices.sort.replace(/^-/, ""));
      if (key) sortedRows(rows, key, choices.sort.startsWith("-") ? -1 : 1, count());
      last = { choices: JSON.stringify(choices), rows };
      return rows;
    },

    /**
     * How many cases pass the filter but are not listed. Nothing, if that is not known.
     * @param {Page} page
     */
    unlisted(page) {
      if (all?.wholeUntil === undefined) return 0;
      const groups = all.unlisted;
      const keeps = filterInAddress(page);
      return groups?.count.reduce((sum, cases, group) => sum + (keeps(groups, group) ? cases : 0), 0);
    },
  };
}
