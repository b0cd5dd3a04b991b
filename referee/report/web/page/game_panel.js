// One game of a case: its board, its charts, and what the bot did on the turn that is shown.
import { createBoard, robotShape } from "./board.js";
import { DIRECTIONS, replayCommand } from "./data.js";
import { button, commandLine, copyText, fill, html, svg } from "./dom.js";
import { frameAfter, inputOfTurn, placeOf, roleOnTurn } from "./frames.js";
import { createOutlookChart, createRoomChart } from "./game_charts.js";
/** @import { CaseData, RunData } from "./data.js" */
/** @import { Frame, Slide } from "./frames.js" */

/** @param {number} micros */
function timeText(micros) {
  if (micros < 1000) return `${micros} µs`;
  return micros < 999_500 ? `${(micros / 1e3).toPrecision(3)} ms` : `${(micros / 1e6).toFixed(2)} s`;
}

/**
 * @param {Frame} frame
 * @param {Slide} slide
 */
function slideText(frame, { robot, direction, from, to, destroyed }) {
  const { x, y } = placeOf(frame, to);
  if (from === to) return `${robot} is blocked going ${DIRECTIONS[direction]}, and stays at ${x}, ${y}.`;
  const kills = destroyed.length > 0 ? ` and destroys ${destroyed.map((target) => target.robot).join(", ")}` : "";
  return `${robot} goes ${DIRECTIONS[direction]} to ${x}, ${y}${kills}.`;
}

/**
 * @param {string} role
 * @param {string} name
 */
function playerLabel(role, name) {
  const sample = svg("svg", { class: "sample", viewBox: "-.5 -.5 1 1" }, robotShape(role === "A" ? "b" : "t"));
  return html("span", { class: "player" }, sample, html("b", {}, name));
}

/**
 * @param {string} caption
 * @param {string} errors
 */
function errorBlock(caption, errors) {
  return errors !== "" && html("div", { class: "stderr" }, html("span", {}, caption), html("pre", {}, errors));
}

/**
 * @param {RunData} run
 * @param {CaseData} played
 * @param {number} index Of the game, which is also the side that attacks.
 * @param {(turn: number) => void} seek
 */
export function createGamePanel(run, played, index, seek) {
  const game = played.games[index];
  const nameOfSide = (/** @type {number} */ side) => run.bots[played.bots[side]];
  const nameOfRole = (/** @type {string} */ role) => nameOfSide(role === "A" ? index : 1 - index);
  const board = createBoard(frameAfter(played, game, 0));
  const charts = [createRoomChart(played, game, seek)];
  if (game.analysis) charts.push(createOutlookChart(game.analysis, seek));
  const turnLine = html("p", { class: "turn-line" });
  const details = html("div", { class: "turn-details" });
  let shown = -1;

  const copyInput = button("Copy input", () => {
    const seed = played.seeds[roleOnTurn(played, shown)];
    copyText(inputOfTurn(played, game, shown), `the exact input of turn ${shown}. The bot had BEAMREF_SEED=${seed}`);
  }, { title: "Copy the exact bytes that the bot received on this turn" });

  const element = html("section", { class: "card game", "aria-label": `Game ${index + 1}` },
    html("header", {},
      html("h2", {}, `Game ${index + 1}`),
      html("span", {}, playerLabel("A", nameOfRole("A")), " attacks"),
      html("span", {}, playerLabel("D", nameOfRole("D")), " defends")),
    html("p", { class: "ending" }, game.ending),
    board.element,
    ...charts.map((chart) => chart.element),
    html("div", { class: "turn-head" }, turnLine, copyInput),
    details,
    game.analysis && html("p", { class: "analysis-summary" }, game.analysis.summary));

  /**
   * @param {number} turn
   * @param {Frame} frame
   */
  function describe(turn, frame) {
    const role = roleOnTurn(played, turn);
    const { slide } = frame;
    const [, line = "", errors = "", trimmedBytes = 0] = game.notes.find(([noted]) => noted === turn) ?? [];
    const faults = game.faults.filter((fault) => fault.turn === turn);
    const reply = line || (slide && `${slide.robot.slice(1)} ${DIRECTIONS[slide.direction][0]}`);
    const micros = game.micros.at(turn - 1);
    const trimmed = faults.reduce((sum, fault) => sum + fault.trimmed, trimmedBytes);
    const mistake = game.analysis?.mistakes.find((found) => found.turn === turn);
    fill(turnLine,
      html("span", { class: "turn-number" }, `Turn ${turn}${turn === game.lastTurn ? ", the last" : ""}`),
      playerLabel(role, nameOfRole(role)),
      reply && html("code", { class: "reply" }, reply),
      micros !== undefined && html("span", { class: "think" }, timeText(micros)));
    fill(details,
      slide && html("p", {}, slideText(frame, slide)),
      mistake && html("p", { class: mistake.proven ? "mistake-note" : "mistake-note estimated" }, mistake.text),
      ...faults.map((fault) => html("p", { class: "fault-note" },
        html("b", {}, `▲ ${fault.kind} by ${nameOfSide(fault.side)}. `), fault.detail)),
      errorBlock("stderr", errors),
      errorBlock("stderr up to the fault", faults.find((fault) => fault.errors.length > errors.length)?.errors ?? ""),
      trimmed > 0 && html("div", { class: "trimmed" },
        `${trimmed} more bytes were left out to keep this page small. To see them:`,
        commandLine(`${replayCommand(run, played.number)} --game ${index + 1} --turn ${turn} --print`)));
    return mistake;
  }

  /**
   * @param {number} wanted The game stays at its last turn while the other goes on.
   * @param {number} duration Of the animation, in milliseconds.
   */
  function show(wanted, duration) {
    const turn = Math.min(wanted, game.lastTurn);
    if (turn === shown) return;
    shown = turn;
    const frame = frameAfter(played, game, turn);
    if (turn === 0) {
      fill(turnLine, html("span", { class: "turn-number" }, "The start"));
      fill(details, html("p", {}, `${nameOfRole(roleOnTurn(played, 1))} moves first.`));
    }
    board.draw(frame, duration, turn > 0 ? describe(turn, frame) : undefined);
    for (const chart of charts) chart.show(turn);
    copyInput.disabled = turn === 0;
    element.classList.toggle("over", turn === game.lastTurn);
  }

  return { element, show };
}
