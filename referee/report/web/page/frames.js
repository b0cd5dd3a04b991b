// The board after any turn. The referee has worked out every change, and this only writes them in.
/** @import { CaseData, GameData } from "./data.js" */

/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {string[]} cells As the protocol writes them.
 * @property {number} room
 * @property {Slide} [slide] What this turn did, unless it is the start or a fault.
 */

/**
 * @typedef {object} Slide
 * @property {string} robot Such as "b3".
 * @property {number} direction
 * @property {number} from
 * @property {number} to
 * @property {number[]} newTrail
 * @property {{robot: string, cell: number}[]} destroyed
 */

/** @param {string} cell */
export function isRobot(cell) {
  return cell.length > 1;
}

/**
 * @param {CaseData} played
 * @param {GameData} game
 * @param {number} turn
 * @returns {Frame}
 */
export function frameAfter(played, game, turn) {
  const [size, , ...rows] = played.start.trimEnd().split("\n");
  const [width, height] = size.split(" ").map(Number);
  const cells = rows.join(" ").split(" ");
  /** @type {number[]} */
  const cellOfRobot = [];
  cells.forEach((cell, index) => {
    if (isRobot(cell)) cellOfRobot[Number(cell.slice(1))] = index;
  });

  /** @type {Frame} */
  const frame = { width, height, cells, room: played.room };
  for (const [id, direction, to, room, newTrail = [], ids = []] of game.moves.slice(0, turn)) {
    const from = cellOfRobot[id];
    const destroyed = ids.map((target) => ({ robot: cells[cellOfRobot[target]], cell: cellOfRobot[target] }));
    frame.slide = { robot: cells[from], direction, from, to, newTrail, destroyed };
    frame.room = room;
    cells[from] = ".";
    for (const cell of newTrail) cells[cell] = "x";
    cells[to] = frame.slide.robot;
    cellOfRobot[id] = to;
  }
  if (turn > game.moves.length) frame.slide = undefined;
  return frame;
}

/**
 * @param {CaseData} played
 * @param {number} turn
 */
export function roleOnTurn(played, turn) {
  return played.roles[(turn - 1) % played.roles.length];
}

/**
 * The bytes that the bot on this turn received.
 * @param {CaseData} played
 * @param {GameData} game
 * @param {number} turn
 */
export function inputOfTurn(played, game, turn) {
  const { width, height, cells } = frameAfter(played, game, turn - 1);
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(" "));
  return [`${width} ${height}`, roleOnTurn(played, turn), ...rows, ""].join("\n");
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
export function placeOf(frame, cell) {
  return { x: cell % frame.width, y: Math.floor(cell / frame.width) };
}

/** @param {GameData} game */
export function killTurns(game) {
  return game.moves.flatMap(([, , , , , destroyed], index) => (destroyed ? [index + 1] : []));
}
