// What the referee gives the page: see run_json.cpp, rows_json.cpp and case_json.cpp. Cells are numbered in reading
// order. A case has sides 0 and 1, and side N attacks in game N.

/**
 * @typedef {object} PageData What the HTML holds.
 * @property {"packed" | "files" | "server" | "runs"} source Where the rest is: see sources.js. "runs" lists a server's.
 * @property {RunData} run
 * @property {ResultsData | string} [results] Packed, if they are long.
 * @property {string} [rows] RowsData, packed.
 * @property {string} [cases] CaseData, one a line, packed.
 * @property {number[]} [held] The numbers of those cases.
 * @property {number} [casesPerFile]
 */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} limits
 * @property {string} [folder] Quoted for a shell. Without it the page offers no commands.
 * @property {string[]} bots
 * @property {{name: string, points: number}[]} tiers
 * @property {string[]} faultKinds
 * @property {{name: string, letter: string, x: number, y: number}[]} directions
 * @property {RoleData[]} roles Those of turns 1 and 2, which then repeat.
 * @property {Record<"goes" | "destroys" | "blocked" | "substitute" | "notAsked", string>} phrases See narration.hpp.
 */

/** @typedef {{letter: string, leaves: string}} RoleData `leaves` is what the cells become that its robots pass. */

/**
 * @typedef {object} ResultsData
 * @property {string} conclusion
 * @property {string} verdict
 * @property {string[]} remarks
 * @property {boolean} finished
 * @property {number} caseCount
 * @property {number} lastCase
 * @property {TableData[]} tables
 * @property {Record<string, unknown>} figures The format's own data. What has an entry in FIGURES is drawn by that.
 * @property {number[]} [points] By bot. Absent if the run has no result.
 */

/** @typedef {{title: string, alignment: string, rows: CellData[][]}} TableData */
/** @typedef {string | {text: string, case?: number, turn?: number, bot?: number, vs?: number}} CellData */

/**
 * A list for each column. `winner` is a side or -1, `basis` one of BASIS, and `ending` one of ENDING. `fault` is the
 * kind of a game's first, or -1, and `culprit` its side.
 * @typedef {Record<"number" | "tier" | "winner" | "basis" |
 *                  `${"bot" | "turns" | "ending" | "fault" | "culprit" | "faultTurn"}${0 | 1}`, number[]>} Columns
 */

/**
 * @typedef {object} RowsData
 * @property {Columns} listed In order of number, with each number given as the step from the one before.
 * @property {number} [wholeUntil] Up to this number no case is missing from the list. Absent if none is at all.
 * @property {Columns & {count: number[]}} [unlisted] The missing cases, counted by what a filter can ask.
 */

/**
 * @typedef {object} CaseData
 * @property {number} number
 * @property {string} tier
 * @property {number[]} bots By side.
 * @property {string[]} seeds In the order of the roles.
 * @property {string} outcome
 * @property {number} width
 * @property {string[]} heads The lines of an input before its board, in the order of the roles.
 * @property {string} board At the start, as an input has it.
 * @property {number} room At the start.
 * @property {GameData[]} games
 */

/**
 * @typedef {object} GameData
 * @property {string} ending
 * @property {number} lastTurn One more than there are moves, if a fault ended the game.
 * @property {string} movers A series: for each move, its robot times the number of directions, plus its direction.
 * @property {string} distances A series.
 * @property {string} roomLost A series, with one number for each move that leaves trail.
 * @property {string} times A series: see thinkTimes.
 * @property {NoteData[]} [notes]
 * @property {boolean} [trimmed] Its notes were left out whole.
 * @property {FaultData[]} [faults]
 * @property {number[]} [substitutes] The turns whose move the referee made, in place of a faulty reply.
 * @property {number[]} [lastAsked] By side. After that turn its bot was gone, and the referee moved for it.
 * @property {AnalysisData} [analysis]
 */

/**
 * @typedef {[turn: number, reply: string, errors: string, trimmedBytes: number]} NoteData
 * @typedef {{turn: number, side: number, kind: string, detail: string, errors: string, trimmed: number}} FaultData
 */

/**
 * @typedef {object} AnalysisData
 * @property {string} summary
 * @property {{turns: number, exact: boolean, text: string}[]} outlooks After each turn, from turn 0.
 * @property {MistakeData[]} mistakes
 */

/**
 * `from` and `to` are those of a better move.
 * @typedef {{turn: number, proven: boolean, text: string, from: number, to: number}} MistakeData
 */

/**
 * @typedef {object} Page All that is known of the run so far.
 * @property {RunData} run
 * @property {ResultsData} [results] Absent from the page of one case, and while the server reads a long log.
 * @property {string} [status] What the server is doing, or that it has gone.
 * @property {boolean} [isLive] The run is being played.
 * @property {import("./case_list.js").CaseList} list
 * @property {import("./sources.js").Source} source
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {Record<string, (event: KeyboardEvent) => void>} [keys]
 * @property {() => void} [enter] Called once the element is shown.
 * @property {() => void} [refresh] Called when there is news of the run.
 * @property {() => void} [leave]
 */

export const BASIS = { turns: 0, forfeit: 1, drawn: 2, bothFaulted: 3, leftOut: 4 };
export const ENDING = { playedOut: 0, fault: 1, stopped: 2 };

/**
 * How to draw each kind of figure that a format can give. Each file figure_*.js adds its own.
 * @type {Record<string, (figure: any, run: RunData) => HTMLElement>}
 */
export const FIGURES = {};

/**
 * Further views, each shown for an address such as #name=3.
 * @type {Record<string, (page: Page, number: number) => View>}
 */
export const VIEWS = {};

/**
 * A series is a string with one character for each number, which packs far better than digits do.
 * @param {string} series
 */
export function numbersOf(series) {
  return Array.from(series, (character) => character.charCodeAt(0) - "#".charCodeAt(0));
}

/**
 * In microseconds, to three digits. The series has the change from the same bot's last time, with the sign in its
 * lowest bit, on a scale that is exact up to 1000 and then has 900 steps for each power of ten.
 * @param {GameData} game
 */
export function thinkTimes(game) {
  const steps = [0, 0];
  return numbersOf(game.times).map((change, index) => {
    const step = (steps[index % 2] += change % 2 === 0 ? change / 2 : -(change + 1) / 2);
    const power = Math.max(0, Math.floor((step - 100) / 900));
    return (step - 900 * power) * 10 ** power;
  });
}

/**
 * @param {RunData} run
 * @param {string} verb
 * @param {(string | number)[]} words
 */
export function commandFor(run, verb, ...words) {
  return run.folder && ["beamref", verb, run.folder, ...words].join(" ");
}
