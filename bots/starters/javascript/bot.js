// A bot for the Beam and Target game. Try it with: beamref suite bot.js random
// Standard output is for moves alone, so print anything else with console.error.
// There, the lines "@cell X Y red", "@label X Y TEXT" and "@arrow X Y X Y" draw on the page's board.
// Numbers after a move, as in "0 r eval=1.5 depth=7", are charted along the game.

/** @typedef {{id: number, x: number, y: number}} Robot */
/**
 * grid[y][x] is . floor, * wall, x trail, b Beam robot or t Target.
 * @typedef {{width: number, height: number, attacking: boolean, grid: string[][], beams: Robot[], targets: Robot[]}} State
 */

let seed = Number(process.env.BEAMREF_SEED ?? 0);

/** From 0 to bound - 1. Math.random cannot be seeded. @param {number} bound */
function randomBelow(bound) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * bound);
}

/** @param {string[]} lines @returns {State} */
function parseState([size, role, ...rows]) {
  const [width, height] = size.split(" ").map(Number);
  const cells = rows.map((row) => row.split(" "));
  /** @param {string} kind */
  const robots = (kind) =>
    cells.flatMap((row, y) => row.flatMap((cell, x) => (cell[0] === kind ? [{ id: Number(cell.slice(1)), x, y }] : [])));
  const grid = cells.map((row) => row.map((cell) => cell[0]));
  return { width, height, attacking: role === "A", grid, beams: robots("b"), targets: robots("t") };
}

/** A robot's ID and a direction: u, l, d or r. @param {State} state */
function chooseMove(state) {
  const own = state.attacking ? state.beams : state.targets;
  return { id: own[randomBelow(own.length)].id, direction: "uldr"[randomBelow(4)] };
}

// import() works whether or not a package.json makes this file a module.
import("node:readline").then(async ({ createInterface }) => {
  const lines = [];
  for await (const line of createInterface({ input: process.stdin })) {
    lines.push(line);
    const height = Number(lines[0].split(" ")[1]);
    if (lines.length < height + 2) continue;
    const { id, direction } = chooseMove(parseState(lines.splice(0)));
    console.log(`${id} ${direction}`); // flushes by itself
  }
});
