// A case: its two games side by side on one scrubber.
import { amendAddress, caseLink, numberInAddress, resultsLink } from "./address.js";
import { rowLink } from "./case_columns.js";
import { commandFor } from "./data.js";
import { button, byId, commandLine, copyText, fill, html, toast } from "./dom.js";
import { createGamePanel } from "./game_panel.js";
import { createJumps } from "./jumps.js";
import { createPlayer } from "./player.js";
import { linesOfDetails } from "./turn_details.js";
/** @import { CaseData, Page, View } from "./data.js" */

// Browsers limit how often a page may change its address.
const ADDRESS_INTERVAL = 110;

/**
 * The link to the case before or after this one in the table, as it is filtered and sorted.
 * @param {Page} page
 * @param {number} number
 * @param {number} direction
 */
function neighbourLink(page, number, direction) {
  const { list, source } = page;
  const chosen = list.chosen(page);
  let place = chosen.indexOf(list.rowOf(number));
  // A case that the filter leaves out stands where its number would.
  if (place < 0) place = chosen.filter((row) => list.rows().number[row] < number).length - Number(direction > 0);
  do place += direction; while (place in chosen && !source.holds(list.rows().number[chosen[place]]));
  return place in chosen ? rowLink(list.rows(), chosen[place]) : undefined;
}

/**
 * Keeps the turn in the address, as often as that is allowed, and always before the reader leaves.
 * @param {() => number} turn
 * @param {() => void} pause
 */
function createTurnKeeper(turn, pause) {
  let address = location.hash;
  let timer = 0;
  const listeners = new AbortController();

  function save() {
    // The address may already lead elsewhere, with the event that says so still to come.
    if (location.hash !== address || (numberInAddress("turn") ?? 0) === turn()) return false;
    amendAddress({ turn: turn() || undefined });
    address = location.hash;
    return true;
  }

  function saveAndWait() {
    timer = save() ? window.setTimeout(saveAndWait, ADDRESS_INTERVAL) : 0;
  }

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    // Firefox follows a link a moment later, and the game would play on meanwhile.
    pause();
    save();
  }, { signal: listeners.signal });
  return {
    save,
    changed: () => timer || saveAndWait(),
    stop() {
      clearTimeout(timer);
      listeners.abort();
    },
  };
}

/**
 * @param {Page} page
 * @param {CaseData} played
 * @param {() => void} reopen
 * @returns {View}
 */
export function createCaseView(page, played, reopen) {
  const { run, source } = page;
  const { number, games } = played;
  const lastTurn = Math.max(...games.map((game) => game.lastTurn));
  const isAnalysed = games.some((game) => game.analysis);
  const analysisCommand = commandFor(run, "replay", number, `--analyse --html case-${number}.html`);
  const keeper = createTurnKeeper(() => player.turn(), () => player.pause());
  const player = createPlayer(lastTurn, (turn, duration) => {
    for (const panel of panels) panel.show(turn, duration);
    keeper.changed();
  });
  const panels = games.map((_, index) => createGamePanel(run, played, index, player.seek));
  const { jump, buttons, revealFault } = createJumps(panels, player);
  player.element.append(...buttons);

  /** @param {string | undefined} link */
  function go(link) {
    keeper.save();
    if (link) location.assign(link);
  }

  async function analyse() {
    fill(analyseButton, "Analysing…").disabled = true;
    try {
      await source.analyse?.(number);
      if (!element.isConnected) return;
      keeper.save();
      reopen();
    } catch (error) {
      fill(analyseButton, "Analyse").disabled = false;
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** @param {number} direction */
  function jumpToMistake(direction) {
    if (isAnalysed) return jump(["mistake"], direction);
    const remedy = source.analyse ? " Press Analyse." : analysisCommand ? ` Run: ${analysisCommand}` : "";
    toast(`This case has not been analysed.${remedy}`);
  }

  function refresh() {
    if (previous.disabled) previous.disabled = !neighbourLink(page, number, -1);
    if (next.disabled) next.disabled = !neighbourLink(page, number, 1);
  }

  const previous = button("‹ Previous", () => go(neighbourLink(page, number, -1)), { disabled: "" });
  const next = button("Next ›", () => go(neighbourLink(page, number, 1)), { disabled: "" });
  const analyseButton = button("Analyse", analyse, { title: "Find the moves that gave turns away, in up to 10 s" });
  const copyLink = () => copyText(new URL(caseLink(number, player.turn()), location.href).href, "the link");
  const hasOthers = page.results !== undefined || source.analyse !== undefined;
  const seeds = run.roles.map(({ letter }, role) => `${played.seeds[role]} as ${letter === "A" ? "attacker" : "defender"}`);
  const element = html("div", { class: isAnalysed ? "case analysed" : "case" },
    html("header", { class: "case-head" },
      html("h1", {}, `Case ${number} `, html("small", {}, played.tier)),
      html("p", { class: "outcome" }, played.outcome),
      html("nav", {},
        ...(hasOthers ? [html("a", { class: "button", href: resultsLink() }, "← Results"), previous, next] : []),
        button("Copy link", copyLink, { title: "Copy a link to this turn" }),
        source.analyse && !isAnalysed && analyseButton)),
    player.element,
    html("div", { class: "games" }, ...panels.map((panel) => panel.element)),
    /** @type {HTMLTemplateElement} */ (byId("legend")).content.cloneNode(true),
    html("footer", {},
      html("p", { class: "seeds" }, `Each bot had BEAMREF_SEED ${seeds.join(" and ")}.`),
      ...(analysisCommand && !isAnalysed && !source.analyse
        ? ["To see which moves gave turns away:", commandLine(analysisCommand)] : [])));
  element.style.setProperty("--detail-lines", String(Math.max(...games.map(linesOfDetails))));

  return {
    element,
    refresh,
    enter() {
      refresh();
      element.style.setProperty("--player-height", `${player.element.offsetHeight}px`);
      player.seek(numberInAddress("turn") ?? 0);
      revealFault();
    },
    keys: {
      " ": player.toggle,
      arrowleft: (event) => player.seek(player.turn() - (event.shiftKey ? 10 : 1)),
      arrowright: (event) => player.seek(player.turn() + (event.shiftKey ? 10 : 1)),
      home: () => player.seek(0),
      end: () => player.seek(lastTurn),
      "-": () => player.changeSpeed(-1),
      "+": () => player.changeSpeed(1),
      "=": () => player.changeSpeed(1),
      j: () => jump(["kill", "fault"], -1),
      k: () => jump(["kill", "fault"], 1),
      p: () => jumpToMistake(-1),
      n: () => jumpToMistake(1),
      "[": () => previous.click(),
      "]": () => next.click(),
      i: () => document.body.classList.toggle("unlabelled"),
      escape: () => go(hasOthers ? resultsLink() : undefined),
    },
    leave() {
      player.pause();
      keeper.stop();
    },
  };
}
