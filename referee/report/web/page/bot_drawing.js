// What a bot draws on the board through its standard error. docs/bot-output.md lists the lines.
import { svg } from "./dom.js";
import { label } from "./board.js";

const COLOUR = /^([a-z]+|#[0-9a-f]{3,8})$/i;
const DRAWING_LINE = /^@(cell|label|arrow) +(\d+) +(\d+) *(.*?) *$/;
const LONGEST_LABEL = 12;

/**
 * A name, a #code, or a heat from 0 to 1. Nothing else reaches a style.
 * @param {string} word
 * @returns {{colour: string, strength: number} | undefined}
 */
function paintOf(word) {
  if (word === "") return { colour: "orange", strength: 1 };
  if (Number(word) >= 0 && Number(word) <= 1) return { colour: "red", strength: Number(word) };
  return COLOUR.test(word) && CSS.supports("color", word) ? { colour: word, strength: 1 } : undefined;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} rest
 */
function drawnCell(x, y, rest) {
  const paint = paintOf(rest);
  return paint && svg("rect", { class: "drawn-cell", x, y, width: 1, height: 1, fill: paint.colour, opacity: paint.strength });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function drawnLabel(x, y, text) {
  const shown = [...text].slice(0, LONGEST_LABEL);
  const scale = Math.min(1, 3.5 / shown.length);
  return svg("g", { class: "drawn-label", transform: `translate(${x + 0.5} ${y + 0.5}) scale(${scale})` }, label(shown.join("")));
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} rest
 * @param {(x: number, y: number) => boolean} isOnBoard
 */
function drawnArrow(x, y, rest, isOnBoard) {
  const [, toX, toY, word = ""] = rest.match(/^(\d+) +(\d+)(?: +(\S+))?$/) ?? [];
  const paint = paintOf(word);
  if (!paint || !isOnBoard(Number(toX), Number(toY))) return undefined;
  const [across, down] = [Number(toX) - x, Number(toY) - y];
  const length = Math.hypot(across, down);
  const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return svg("path", { class: "drawn-arrow", stroke: paint.colour, opacity: paint.strength, transform,
    d: `M0 0H${length}m-.3 -.22l.3 .22l-.3 .22` });
}

/**
 * A line that is not understood stays in the text, where its author will find it.
 * @param {string} errors A turn's standard error.
 * @param {{width: number, height: number}} board
 */
export function splitDrawing(errors, { width, height }) {
  const isOnBoard = (/** @type {number} */ x, /** @type {number} */ y) => x < width && y < height;
  /** @type {{under: SVGElement[], over: SVGElement[]}} */
  const layers = { under: [], over: [] };
  const text = errors.split(/(?<=\n)/).filter((line) => {
    const [, verb, column, row, rest] = line.replace(/(\\r)?\n$/, "").match(DRAWING_LINE) ?? [];
    const [x, y] = [Number(column), Number(row)];
    if (!isOnBoard(x, y)) return true;
    const shape = verb === "cell" ? drawnCell(x, y, rest) : verb === "label" ? drawnLabel(x, y, rest) : drawnArrow(x, y, rest, isOnBoard);
    if (shape) layers[verb === "cell" ? "under" : "over"].push(shape);
    return !shape;
  }).join("");
  return { layers, text };
}
