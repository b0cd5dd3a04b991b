// The board after any turn. The referee has worked out how far each robot went, and this only writes that in.
import { numbersOf } from "./data.js";
/** @import { CaseData, GameData, RunData } from "./data.js" */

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
 * @property {RunData["directions"][0]} direction
 * @property {number} from
 * @property {number} to
 * @property {number[]} newTrail
 * @property {{robot: string, cell: number}[]} destroyed
 */

/** @typedef {ReturnType<typeof createFilm>} Film */

/** @param {string} cell */
export function isRobot(cell) {
  return cell.length > 1;
}

/**
 * Of the roles, and of what a case has for each.
 * @param {number} turn
 */
export function roleIndex(turn) {
  return (turn + 1) % 2;
}

/**
 * @param {RunData} run
 * @param {CaseData} played
 * @param {GameData} game
 */
export function createFilm({ directions, roles }, played, game) {
  const { width } = played;
  const start = played.board.trim().split(/\s/);
  const [movers, distances, roomLost] = [game.movers, game.distances, game.roomLost].map(numbersOf);

  /**
   * @param {string[]} cells
   * @param {number} turn
   * @returns {Slide}
   */
  function applyMove(cells, turn) {
    const id = String(Math.floor(movers[turn - 1] / directions.length));
    const direction = directions[movers[turn - 1] % directions.length];
    const from = cells.findIndex((cell) => isRobot(cell) && cell.slice(1) === id);
    const stride = direction.x + direction.y * width;
    const way = Array.from({ length: distances[turn - 1] + 1 }, (_, steps) => from + steps * stride);
    const [robot, to, { leaves }] = [cells[from], way[way.length - 1], roles[roleIndex(turn)]];
    const destroyed = way.slice(1).filter((cell) => isRobot(cells[cell])).map((cell) => ({ robot: cells[cell], cell }));
    const newTrail = way.slice(0, -1).filter((cell) => leaves === "x" && cells[cell] !== "x");
    for (const cell of way) cells[cell] = cell === to ? robot : leaves;
    return { robot, direction, from, to, newTrail, destroyed };
  }

  const end = [...start];
  const slides = movers.map((_, index) => applyMove(end, index + 1));
  let [room, losses] = [played.room, 0];
  const rooms = [room, ...slides.map(({ newTrail }) => (room -= newTrail.length > 0 ? roomLost[losses++] : 0))];
  const roomAfter = (/** @type {number} */ turn) => rooms[Math.min(turn, slides.length)];

  /**
   * @param {number} turn
   * @returns {Frame}
   */
  function frameAfter(turn) {
    const cells = [...start];
    for (let made = 1; made <= Math.min(turn, slides.length); made++) applyMove(cells, made);
    return { width, height: cells.length / width, cells, room: roomAfter(turn), slide: slides[turn - 1] };
  }

  /**
   * The bytes that the bot on this turn received: the referee's own text, with the cells changed.
   * @param {number} turn
   */
  function inputOf(turn) {
    const cells = frameAfter(turn - 1).cells.values();
    return played.heads[roleIndex(turn)] + played.board.replace(/\S+/g, () => cells.next().value ?? "");
  }

  const killTurns = slides.flatMap(({ destroyed }, index) => (destroyed.length > 0 ? [index + 1] : []));
  return { frameAfter, roomAfter, inputOf, killTurns };
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
export function placeOf(frame, cell) {
  return { x: cell % frame.width, y: Math.floor(cell / frame.width) };
}
