// What a bot did on one turn, in words.
import { robotShape } from "./board.js";
import { splitDrawing } from "./bot_drawing.js";
import { commandFor, thinkTimes } from "./data.js";
import { button, commandLine, copyText, fill, html, svg, withCommas } from "./dom.js";
import { placeOf, roleIndex } from "./frames.js";
/** @import { CaseData, GameData, RunData } from "./data.js" */
/** @import { Film, Frame, Slide } from "./frames.js" */

/** @param {number} micros */
function timeText(micros) {
  if (micros < 1000) return `${micros} µs`;
  return micros < 1e6 ? `${(micros / 1e3).toPrecision(3)} ms` : `${Number((micros / 1e6).toPrecision(3))} s`;
}

/**
 * @param {RunData} run
 * @param {Frame} frame
 * @param {Slide} slide
 */
function slideText({ phrases }, frame, { robot, direction, from, to, destroyed }) {
  const phrase = from === to ? phrases.blocked : destroyed.length > 0 ? phrases.destroys : phrases.goes;
  const victims = destroyed.map((target) => target.robot).sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)));
  /** @type {Record<string, string | number>} */
  const words = { robot, direction: direction.name, ...placeOf(frame, to), victims: victims.join(", ") };
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(words[name]));
}

/**
 * @param {boolean} attacks
 * @param {string} name
 */
export function playerLabel(attacks, name) {
  const sample = svg("svg", { class: "sample", viewBox: "-.5 -.5 1 1" }, robotShape(attacks ? "b" : "t"));
  return html("span", { class: "player" }, sample, html("b", {}, name));
}

/**
 * The box keeps one height through a game, so that nothing under it moves. These are its lines.
 * @param {GameData} game
 */
export function linesOfDetails({ notes = [], faults = [], trimmed, analysis }) {
  const hasErrors = notes.some(([, , errors]) => errors !== "") || faults.some(({ errors }) => errors !== "");
  const hasReplies = notes.some(([, reply]) => reply !== "");
  const asides = Math.max(faults.length > 0 ? 3.5 : 0, analysis ? 2.5 : 0, trimmed ? 2 : 0);
  return Math.min(9, 1 + Number(hasReplies) + asides + (hasErrors ? 4 : 0));
}

/**
 * @param {RunData} run
 * @param {CaseData} played
 * @param {number} index Of the game, which is also the side that attacks.
 * @param {Film} film
 */
export function createTurnDetails(run, played, index, film) {
  const game = played.games[index];
  const times = thinkTimes(game);
  const attacksOn = (/** @type {number} */ turn) => run.roles[roleIndex(turn)].letter === "A";
  const sideOn = (/** @type {number} */ turn) => (attacksOn(turn) ? index : 1 - index);
  const nameOfSide = (/** @type {number} */ side) => run.bots[played.bots[side]];
  let shown = 0;
  const copyInput = button("Copy input", () => copyText(film.inputOf(shown),
    `the exact input of turn ${shown}. The bot had BEAMREF_SEED=${played.seeds[roleIndex(shown)]}`),
  { title: "Copy the exact bytes that the bot received on this turn" });
  const turnLine = html("p", { class: "turn-line" });
  const details = html("div", { class: "turn-details" });

  /**
   * @param {number} turn
   * @param {number} bytes
   */
  function trimmedNote(turn, bytes) {
    if (bytes === 0 && !game.trimmed) return undefined;
    const command = commandFor(run, "replay", played.number, `--game ${index + 1} --turn ${turn} --print`);
    const what = bytes > 0 ? `${withCommas(bytes)} more bytes were` : "This game's remarks and stderr were";
    return html("div", { class: "trimmed" }, `${what} left out to keep this page small.`,
      command && " To see them:", command && commandLine(command));
  }

  /**
   * @param {number} turn
   * @param {Frame} frame
   * @param {boolean} wasAsked
   */
  function describe(turn, frame, wasAsked) {
    const { slide } = frame;
    const name = nameOfSide(sideOn(turn));
    const [, line = "", noted = "", trimmedBytes = 0] = game.notes?.find(([other]) => other === turn) ?? [];
    const faults = game.faults?.filter((fault) => fault.turn === turn) ?? [];
    const isSubstitute = !wasAsked || game.substitutes?.includes(turn);
    const move = slide && `${slide.robot.slice(1)} ${slide.direction.letter}`;
    const mistake = game.analysis?.mistakes.find((found) => found.turn === turn);
    // What a fault keeps of standard error ends with this turn's, so the longer holds both.
    const errors = faults.reduce((longest, fault) => (fault.errors.length > longest.length ? fault.errors : longest), noted);
    const errorBox = html("pre", {}, splitDrawing(errors, frame).text);
    fill(turnLine,
      html("span", { class: "turn-number" }, `Turn ${turn}${turn === game.lastTurn ? ", the last" : ""}`),
      playerLabel(attacksOn(turn), name),
      !line && !isSubstitute && move && html("code", { class: "reply" }, move),
      wasAsked && turn <= times.length && html("span", { class: "think" }, timeText(times[turn - 1])));
    fill(details,
      line && html("p", {}, html("code", { class: "reply" }, line)),
      slide && html("p", {},
        isSubstitute && html("b", { class: "substitute" }, !wasAsked && run.phrases.notAsked, run.phrases.substitute),
        slideText(run, frame, slide)),
      mistake && html("p", { class: mistake.proven ? "mistake-note" : "mistake-note estimated" }, mistake.text),
      ...faults.map((fault) => html("p", { class: "fault-note" },
        html("b", {}, `▲ ${fault.kind} by ${nameOfSide(fault.side)}. `), fault.detail)),
      errorBox.textContent && html("div", { class: "stderr" },
        html("span", {}, errors === noted ? "stderr" : "stderr up to the fault"), errorBox),
      trimmedNote(turn, Math.max(trimmedBytes, ...faults.map((fault) => fault.trimmed))));
    // An exception comes last.
    errorBox.scrollTop = errorBox.scrollHeight;
  }

  /**
   * @param {number} turn
   * @param {Frame} frame
   */
  function show(turn, frame) {
    shown = turn;
    const wasAsked = turn > 0 && turn <= (game.lastAsked?.[sideOn(turn)] ?? turn);
    copyInput.disabled = !wasAsked;
    if (turn > 0) return describe(turn, frame, wasAsked);
    fill(turnLine, html("span", { class: "turn-number" }, "The start"));
    fill(details, html("p", {}, `${nameOfSide(sideOn(1))} moves first.`));
  }

  return { element: html("div", { class: "turn" }, html("div", { class: "turn-head" }, turnLine, copyInput), details), show };
}
