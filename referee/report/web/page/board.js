// Draws frames. One unit is one cell. Shape tells the sides apart, and colour only repeats it.
import { fill, svg } from "./dom.js";
import { isRobot, placeOf } from "./frames.js";
/** @import { MistakeData } from "./data.js" */
/** @import { Frame, Slide } from "./frames.js" */

// A Beam robot fires for this share of its turn, and follows for the rest.
const FIRING = 0.35;

/**
 * Drawn large and scaled down, because browsers round the metrics of a font that is under one unit high.
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 */
export function label(text, x = 0, y = 0) {
  return svg("text", { dy: "0.36em", transform: `translate(${x} ${y}) scale(0.01)` }, String(text));
}

/** @param {string} robot Such as "t4", or just its letter for a sample. */
export function robotShape(robot) {
  const isBeam = robot.startsWith("b");
  return svg("g", { class: isBeam ? "robot beam" : "robot target", "data-robot": robot },
    isBeam ? svg("rect", { x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.16 }) : svg("circle", { r: 0.48 }),
    label(robot.slice(1)));
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
function moveTo(frame, cell) {
  const { x, y } = placeOf(frame, cell);
  return `translate(${x + 0.5}px, ${y + 0.5}px)`;
}

/**
 * @template {SVGElement} E
 * @param {Frame} frame
 * @param {number} cell
 * @param {E} shape
 */
function placed(frame, cell, shape) {
  shape.style.transform = moveTo(frame, cell);
  return shape;
}

/**
 * @param {Frame} frame
 * @param {string} className
 * @param {(cell: string, index: number) => boolean} belongs
 */
function area(frame, className, belongs) {
  const squares = frame.cells.map((cell, index) => {
    const { x, y } = placeOf(frame, index);
    return belongs(cell, index) ? `M${x} ${y}h1v1h-1z` : "";
  });
  return svg("path", { class: className, d: squares.join("") });
}

/**
 * A ring, for a move that goes nowhere.
 * @param {Frame} frame
 * @param {{from: number, to: number}} move
 * @param {string} className
 * @param {number} gap Left clear at the start, so that an ID there can be read.
 */
function track(frame, { from, to }, className, gap = 0) {
  if (from === to) return placed(frame, from, svg("circle", { class: `track ${className}`, r: 0.68 }));
  const [start, end] = [placeOf(frame, from), placeOf(frame, to)];
  const [x, y] = [start.x + gap * Math.sign(end.x - start.x), start.y + gap * Math.sign(end.y - start.y)];
  const d = `M${x + 0.5} ${y + 0.5}L${end.x + 0.5} ${end.y + 0.5}`;
  return svg("path", { class: `track ${className}`, d });
}

/** @param {Frame} frame */
function coordinates({ width, height }) {
  return svg("g", { class: "coordinates" },
    ...Array.from({ length: width }, (_, x) => label(x, x + 0.5, -0.42)),
    ...Array.from({ length: height }, (_, y) => label(y, -0.47, y + 0.5)));
}

/**
 * The turn's own marks, which lie under the robots. Its new trail comes first.
 * @param {Frame} frame
 * @param {Slide} slide
 * @param {SVGElement} mover
 * @param {number} duration In milliseconds.
 */
function slideMarks(frame, slide, mover, duration) {
  const isBeam = slide.robot.startsWith("b");
  const leaves = isBeam ? FIRING : 0;
  const [from, to] = [moveTo(frame, slide.from), moveTo(frame, slide.to)];
  const fresh = area(frame, "trail", (_, index) => slide.newTrail.includes(index));
  const line = track(frame, slide, isBeam ? "shot" : "dash");
  const crosses = slide.destroyed.map(({ cell }) =>
    placed(frame, cell, svg("path", { class: "wreck", d: "M-.3 -.3L.3 .3M.3 -.3L-.3 .3" })));
  mover.classList.add("mover");
  if (duration === 0 || slide.from === slide.to) return [fresh, line, ...crosses];

  mover.animate([{ transform: from }, { transform: from, offset: leaves, easing: "ease-in-out" }, { transform: to }],
    duration);
  fresh.animate({ opacity: [0, 0, 1], offset: [0, leaves, 1] }, duration);
  const length = line.getTotalLength();
  line.animate(isBeam ? { strokeDasharray: [`0 ${length}`, `${length} 0`] } : { opacity: [0, 1] },
    isBeam ? duration * FIRING : duration);
  for (const cross of crosses) cross.animate({ opacity: [0, 0, 1] }, duration);
  const victims = slide.destroyed.map(({ robot, cell }) => {
    const shape = robotShape(robot);
    shape.classList.add("victim");
    shape.animate({ opacity: [1, 1, 0], scale: [1, 1, 2], offset: [0, FIRING, 1] }, duration);
    return placed(frame, cell, svg("g", {}, shape));
  });
  return [fresh, line, ...crosses, ...victims];
}

/** @param {Frame} start */
export function createBoard(start) {
  const { width, height } = start;
  const changing = svg("g");
  const floor = svg("rect", { class: "floor", width, height });
  const tip = svg("title");
  const element = svg("svg", { class: "board", role: "img", viewBox: `-0.9 -0.85 ${width + 1} ${height + 0.95}` },
    tip, floor, svg("rect", { class: "grid", width, height }), area(start, "wall", (cell) => cell === "*"),
    coordinates(start), changing, svg("rect", { class: "edge", width, height }));
  element.style.setProperty("--columns", String(width));
  element.style.setProperty("--rows", String(height));
  element.addEventListener("pointermove", (event) => {
    const box = floor.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * width);
    const y = Math.floor(((event.clientY - box.top) / box.height) * height);
    tip.textContent = x >= 0 && y >= 0 && x < width && y < height ? `${x}, ${y}` : "";
  });

  /**
   * @param {Frame} frame
   * @param {number} duration Of the turn's animation, in milliseconds.
   * @param {MistakeData | undefined} mistake
   * @param {{under: SVGElement[], over: SVGElement[]}} drawn By the bot.
   */
  function draw(frame, duration, mistake, drawn) {
    const { cells, slide } = frame;
    const robots = new Map(cells.flatMap((cell, index) =>
      isRobot(cell) ? [[index, placed(frame, index, robotShape(cell))]] : []));
    const mover = slide && robots.get(slide.to);
    const [freshTrail, ...marks] = slide && mover ? slideMarks(frame, slide, mover, duration) : [];
    fill(changing,
      area(frame, "trail", (cell, index) => cell === "x" && !slide?.newTrail.includes(index)),
      freshTrail,
      ...drawn.under,
      ...marks,
      ...robots.values(),
      ...drawn.over,
      mistake && track(frame, mistake, mistake.proven ? "better" : "better estimated", 0.4));
    element.setAttribute("aria-label", `The board, with ${cells.filter(isRobot).join(", ")}`);
  }

  return { element, draw };
}
