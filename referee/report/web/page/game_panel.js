// One game of a case: its board, what the bot did on the turn that is shown, and its charts.
import { createBoard } from "./board.js";
import { splitDrawing } from "./bot_drawing.js";
import { html } from "./dom.js";
import { createFilm, roleIndex } from "./frames.js";
import { createOutlookChart, createRoomChart } from "./game_charts.js";
import { createRemarkCharts } from "./remark_charts.js";
import { createTurnDetails, playerLabel } from "./turn_details.js";
/** @import { CaseData, RunData } from "./data.js" */

/**
 * @param {RunData} run
 * @param {CaseData} played
 * @param {number} index Of the game, which is also the side that attacks.
 * @param {(turn: number) => void} seek
 */
export function createGamePanel(run, played, index, seek) {
  const game = played.games[index];
  const film = createFilm(run, played, game);
  const board = createBoard(film.frameAfter(0));
  const details = createTurnDetails(run, played, index, film);
  const charts = [createRoomChart(game, film, seek)];
  if (game.analysis) charts.push(createOutlookChart(game.analysis, seek));
  for (const attacks of [true, false]) {
    const isOwnTurn = (/** @type {number} */ turn) => (run.roles[roleIndex(turn)].letter === "A") === attacks;
    charts.push(...createRemarkCharts(game, run.bots[played.bots[attacks ? index : 1 - index]], isOwnTurn, seek));
  }
  const stage = html("div", { class: "stage" }, board.element, details.element);
  const element = html("section", { class: "card game", "aria-label": `Game ${index + 1}` },
    html("header", {},
      html("h2", {}, `Game ${index + 1}`),
      html("span", {}, playerLabel(true, run.bots[played.bots[index]]), " attacks"),
      html("span", {}, playerLabel(false, run.bots[played.bots[1 - index]]), " defends")),
    html("p", { class: "ending" }, game.ending),
    stage,
    ...charts.map((chart) => chart.element),
    game.analysis && html("p", { class: "analysis-summary" }, game.analysis.summary));
  let shown = -1;

  /**
   * @param {number} wanted The game stays at its last turn while the other goes on.
   * @param {number} duration Of the animation, in milliseconds.
   */
  function show(wanted, duration) {
    const turn = Math.min(wanted, game.lastTurn);
    if (turn === shown) return;
    shown = turn;
    const frame = film.frameAfter(turn);
    details.show(turn, frame);
    const { layers } = splitDrawing(game.notes?.find(([other]) => other === turn)?.[2] ?? "", frame);
    board.draw(frame, duration, game.analysis?.mistakes.find((mistake) => mistake.turn === turn), layers);
    for (const chart of charts) chart.show(turn);
    element.classList.toggle("over", turn === game.lastTurn);
  }

  return {
    element,
    show,
    /** Scrolls the board and the turn's details into the window. */
    reveal: () => stage.scrollIntoView({ block: "nearest" }),
    /** The turns of each kind of event. */
    events: {
      kill: film.killTurns,
      fault: game.faults?.map(({ turn }) => turn) ?? [],
      mistake: game.analysis?.mistakes.map(({ turn }) => turn) ?? [],
    },
  };
}
