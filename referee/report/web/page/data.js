// What the referee embeds in the page: see report/page_data.cpp. Cells are numbered in reading order.
// A case has sides 0 and 1, and side N attacks in game N.

/**
 * @typedef {object} PageData
 * @property {RunData} run
 * @property {ResultsData} [results] Absent from the page of one case.
 * @property {RowData[]} rows
 * @property {CaseData[]} cases
 */

/**
 * @typedef {object} RunData
 * @property {string} kind
 * @property {string} title
 * @property {string} limits
 * @property {string} folder Quoted for a shell.
 * @property {string[]} bots
 * @property {{name: string, points: number}[]} tiers
 */

/**
 * @typedef {object} ResultsData
 * @property {string} conclusion
 * @property {string} verdict
 * @property {string[]} remarks
 * @property {number} caseCount
 * @property {TableData[]} tables
 * @property {number[]} [points] By bot. Absent if the run has no result.
 * @property {RegressionData} [regression]
 * @property {RatingData[]} [ratings]
 */

/** @typedef {{title: string, alignment: string, rows: string[][]}} TableData */
/** @typedef {{bound: number, path: [cases: number, llr: number][]}} RegressionData */
/** @typedef {{bot: number, elo: number, low: number, high: number}} RatingData */

/**
 * @typedef {[turns: number, faultKind?: string, faultSide?: number, faultTurn?: number]} GameOutline
 * @typedef {[number: number, tier: number, bot0: number, bot1: number, winningSide: number,
 *            game0: GameOutline, game1: GameOutline]} RowData The winning side is -1 if there is none.
 */

/**
 * @typedef {object} CaseData
 * @property {number} number
 * @property {string} tier
 * @property {number[]} bots By side.
 * @property {Record<string, number>} seeds By role letter.
 * @property {string} outcome
 * @property {string} start The input of turn 1.
 * @property {string[]} roles The role letters of turns 1 and 2, which then repeat.
 * @property {number} room At the start.
 * @property {GameData[]} games
 */

/**
 * @typedef {object} GameData
 * @property {string} ending
 * @property {number} lastTurn One more than there are moves, if a fault ended the game.
 * @property {MoveData[]} moves
 * @property {number[]} micros The think time of each turn.
 * @property {[turn: number, reply: string, errors: string, trimmedBytes: number][]} notes
 * @property {FaultData[]} faults
 * @property {AnalysisData} [analysis]
 */

/**
 * @typedef {[robot: number, direction: number, to: number, room: number, newTrail?: number[],
 *            destroyed?: number[]]} MoveData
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

export const DIRECTIONS = ["up", "left", "down", "right"];

/**
 * @param {RunData} run
 * @param {number} number
 */
export function replayCommand(run, number) {
  return `beamref replay ${run.folder} ${number}`;
}

/**
 * @param {number} number
 * @param {number} [turn]
 */
export function caseLink(number, turn = 0) {
  return turn > 0 ? `#case=${number}&turn=${turn}` : `#case=${number}`;
}
