// Going to the previous or next kill, fault or mistake, in whichever game has it.
import { button, html, toast } from "./dom.js";
/** @import { createGamePanel } from "./game_panel.js" */
/** @import { createPlayer } from "./player.js" */

/** @typedef {keyof typeof EVENT_SIGNS} EventKind */

const EVENT_SIGNS = { kill: "✕", fault: "▲", mistake: "◆" };

/**
 * @param {ReturnType<typeof createGamePanel>[]} panels
 * @param {ReturnType<typeof createPlayer>} player
 */
export function createJumps(panels, player) {
  /** @param {EventKind[]} kinds */
  const eventsOf = (kinds) => panels.flatMap((panel, game) =>
    kinds.flatMap((kind) => panel.events[kind].map((turn) => ({ panel, game, kind, turn }))));

  /**
   * @param {EventKind[]} kinds
   * @param {number} direction
   */
  function jump(kinds, direction) {
    const ahead = eventsOf(kinds).filter(({ turn }) => (turn - player.turn()) * direction > 0)
      .sort((a, b) => (a.turn - b.turn) * direction);
    if (ahead.length === 0) return toast(`There is no ${direction > 0 ? "later" : "earlier"} ${kinds.join(" or ")}.`);
    const found = ahead.filter(({ turn }) => turn === ahead[0].turn);
    player.seek(found[0].turn);
    found[0].panel.reveal();
    toast(`Turn ${found[0].turn}: ${found.map(({ kind, game }) => `a ${kind} in game ${game + 1}`).join(", and ")}.`);
  }

  /** @param {EventKind} kind */
  function buttonsFor(kind) {
    const labelled = (/** @type {string} */ label) => ({ "aria-label": label, title: label });
    return html("div", { class: `jumps ${kind}` },
      button(`‹ ${EVENT_SIGNS[kind]}`, () => jump([kind], -1), labelled(`Previous ${kind}`)),
      button(`${EVENT_SIGNS[kind]} ›`, () => jump([kind], 1), labelled(`Next ${kind}`)));
  }

  const kinds = /** @type {EventKind[]} */ (Object.keys(EVENT_SIGNS));
  return {
    jump,
    buttons: kinds.filter((kind) => eventsOf([kind]).length > 0).map(buttonsFor),
    revealFault: () => eventsOf(["fault"]).find(({ turn }) => turn === player.turn())?.panel.reveal(),
  };
}
