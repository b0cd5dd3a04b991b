// A case: its two games side by side on one scrubber.
import { caseLink, replayCommand } from "./data.js";
import { button, card, commandLine, copyText, html, toast } from "./dom.js";
import { killTurns } from "./frames.js";
import { createGamePanel } from "./game_panel.js";
import { createPlayer } from "./player.js";
/** @import { CaseData, PageData } from "./data.js" */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {Record<string, (event: KeyboardEvent) => void>} [keys]
 * @property {() => void} [leave]
 */

// Browsers limit how often a page may change its address.
const ADDRESS_DELAY = 200;

/**
 * @param {number[]} numbers
 * @param {number} from
 * @param {number} direction 1 for the nearest above, and -1 for the nearest below.
 */
function nearest(numbers, from, direction) {
  return numbers.filter((number) => (number - from) * direction > 0).sort((a, b) => (a - b) * direction).at(0);
}

/** @param {PageData} data */
function resultsLink(data) {
  return data.results && html("a", { class: "button", href: "#" }, "← Results");
}

/**
 * @param {PageData} data
 * @param {CaseData} played
 * @param {number} firstTurn
 * @returns {View}
 */
export function createCaseView(data, played, firstTurn) {
  const { number, games } = played;
  const lastTurn = Math.max(...games.map((game) => game.lastTurn));
  const events = games.flatMap((game) => [...killTurns(game), ...game.faults.map((fault) => fault.turn)]);
  const mistakes = games.flatMap((game) => game.analysis?.mistakes.map((mistake) => mistake.turn) ?? []);
  const isAnalysed = games.some((game) => game.analysis);
  let address = location.hash;
  let addressTimer = 0;

  // The address may already lead elsewhere, with the event that says so still to come.
  function writeAddress() {
    if (location.hash !== address) return;
    address = caseLink(number, player.turn());
    history.replaceState(null, "", address);
  }

  const player = createPlayer(lastTurn, (turn, duration) => {
    for (const panel of panels) panel.show(turn, duration);
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY);
  });
  const panels = games.map((_, index) => createGamePanel(data.run, played, index, player.seek));

  /**
   * @param {number[]} turns
   * @param {number} direction
   * @param {string} what
   */
  function jump(turns, direction, what) {
    const turn = nearest(turns, player.turn(), direction);
    if (turn === undefined) return toast(`There is no ${direction > 0 ? "later" : "earlier"} ${what}.`);
    player.seek(turn);
  }

  /** @param {number} direction */
  function jumpToMistake(direction) {
    if (isAnalysed) return jump(mistakes, direction, "mistake");
    toast(`This case has not been analysed. Run: ${analysisCommand}`);
  }

  /**
   * @param {number} direction
   * @param {string} label
   */
  function neighbourButton(direction, label) {
    const neighbour = nearest(data.cases.map((other) => other.number), number, direction);
    const element = button(label, () => location.assign(caseLink(neighbour ?? number)));
    element.disabled = neighbour === undefined;
    return element;
  }

  const analysisCommand = `${replayCommand(data.run, number)} --analyse --html case-${number}.html`;
  const [previous, next] = [neighbourButton(-1, "‹ Previous"), neighbourButton(1, "Next ›")];
  const copyLink = () => copyText(new URL(caseLink(number, player.turn()), location.href).href, "the link");
  player.element.append(
    ...(isAnalysed ? [button("Next mistake", () => jumpToMistake(1))] : []),
    button("Copy link", copyLink, { title: "Copy a link to this turn" }));
  const element = html("div", { class: isAnalysed ? "case analysed" : "case" },
    html("header", { class: "case-head" },
      html("h1", {}, `Case ${number} `, html("small", {}, played.tier)),
      html("p", { class: "outcome" }, played.outcome),
      data.results && html("nav", {}, resultsLink(data), previous, next)),
    player.element,
    html("div", { class: "games" }, ...panels.map((panel) => panel.element)),
    !isAnalysed && html("footer", {}, "To see which moves gave turns away:", commandLine(analysisCommand)));
  player.seek(firstTurn);

  return {
    element,
    keys: {
      " ": player.toggle,
      arrowleft: (event) => player.seek(player.turn() - (event.shiftKey ? 10 : 1)),
      arrowright: (event) => player.seek(player.turn() + (event.shiftKey ? 10 : 1)),
      home: () => player.seek(0),
      end: () => player.seek(lastTurn),
      "-": () => player.changeSpeed(-1),
      "+": () => player.changeSpeed(1),
      "=": () => player.changeSpeed(1),
      j: () => jump(events, -1, "kill or fault"),
      k: () => jump(events, 1, "kill or fault"),
      p: () => jumpToMistake(-1),
      n: () => jumpToMistake(1),
      "[": () => previous.click(),
      "]": () => next.click(),
      i: () => document.body.classList.toggle("unlabelled"),
    },
    leave() {
      player.pause();
      clearTimeout(addressTimer);
    },
  };
}

/**
 * @param {PageData} data
 * @param {number} number
 * @returns {View}
 */
export function createAbsentCaseView(data, number) {
  const command = replayCommand(data.run, number);
  const advice = card(`Case ${number} is not on this page`,
    html("p", {}, "To make a page for it:"), commandLine(`${command} --html case-${number}.html`),
    html("p", {}, "To step through it in the terminal:"), commandLine(command),
    resultsLink(data));
  return { element: html("div", { class: "absent" }, advice) };
}
