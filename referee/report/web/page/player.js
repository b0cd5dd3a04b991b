// The scrubber and its controls: which turn is shown, and whether it is moving on by itself.
import { button, fill, html, menu, setAttributes, svg } from "./dom.js";

const TURNS_A_SECOND = [1, 2, 4, 8, 16, 32];
const LONGEST_ANIMATION = 450;
const ICONS = {
  Start: "M3 3h2v10H3zM13 3v10L5.5 8z",
  Back: "M11 2.5L5 8l6 5.5 1.3-1.4L8 8l4.3-4.1z",
  Play: "M4.5 2.5v11L13.5 8z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Forward: "M5 2.5L11 8l-6 5.5-1.3-1.4L8 8 3.7 3.9z",
  End: "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

// Kept from one case to the next.
let speedIndex = 2;

/**
 * @param {HTMLButtonElement} element
 * @param {keyof typeof ICONS} name
 */
function withIcon(element, name) {
  const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
  return fill(setAttributes(element, { "aria-label": name, title: name }), icon);
}

/**
 * @param {number} lastTurn
 * @param {(turn: number, animationMillis: number) => void} show
 */
export function createPlayer(lastTurn, show) {
  let turn = 0;
  /** @type {number | undefined} */
  let timer;
  const interval = () => 1000 / TURNS_A_SECOND[speedIndex];

  /** @param {number} wanted */
  function goTo(wanted) {
    const next = Math.min(lastTurn, Math.max(0, wanted));
    const isAnimated = next === turn + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = timer === undefined ? LONGEST_ANIMATION : Math.min(LONGEST_ANIMATION, 0.9 * interval());
    turn = next;
    scrubber.value = String(turn);
    fill(counter, `${turn} / ${lastTurn}`);
    show(turn, isAnimated ? duration : 0);
  }

  function pause() {
    clearTimeout(timer);
    timer = undefined;
    withIcon(playButton, "Play");
  }

  function playOn() {
    timer = window.setTimeout(playOn, interval());
    goTo(turn + 1);
    if (turn === lastTurn) pause();
  }

  function toggle() {
    if (timer !== undefined) return pause();
    if (turn === lastTurn) goTo(0);
    withIcon(playButton, "Pause");
    playOn();
  }

  /** @param {number} wanted */
  function seek(wanted) {
    pause();
    goTo(wanted);
  }

  /** @param {number} steps */
  function changeSpeed(steps) {
    speedIndex = Math.min(TURNS_A_SECOND.length - 1, Math.max(0, speedIndex + steps));
    speed.selectedIndex = speedIndex;
  }

  const playButton = withIcon(button("", toggle, { class: "primary" }), "Play");
  const scrubber = html("input", { type: "range", min: 0, max: lastTurn, value: 0, "aria-label": "Turn" });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  const counter = html("span", { class: "counter" });
  const speed = menu("Turns a second", TURNS_A_SECOND.map((rate) => [`${rate}`, `${rate} / s`]), () => {
    speedIndex = speed.selectedIndex;
  });
  changeSpeed(0);
  const element = html("div", { class: "player-bar" },
    html("div", { class: "transport" },
      withIcon(button("", () => seek(0), { class: "far" }), "Start"),
      withIcon(button("", () => seek(turn - 1)), "Back"),
      playButton,
      withIcon(button("", () => seek(turn + 1)), "Forward"),
      withIcon(button("", () => seek(lastTurn), { class: "far" }), "End")),
    html("div", { class: "scrubber" }, scrubber, counter, speed));

  return { element, turn: () => turn, seek, toggle, pause, changeSpeed };
}
