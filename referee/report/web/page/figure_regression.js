// How a regression test came to its verdict.
import { caseLink } from "./address.js";
import { FIGURES } from "./data.js";
import { card, html, signed, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { Point } from "./plot.js" */

/**
 * @typedef {object} VerdictPath
 * @property {[cases: number, llr: number, bound: number][]} path The test passes at the bound, and fails at its negative.
 * @property {number} [fatal_case] The one whose fault failed the test, whatever the evidence.
 */

/** @param {VerdictPath} figure */
function verdictPath({ path, fatal_case: fatalCase }) {
  /** @type {Point[]} */
  const points = [[0, 0], ...path.map(([count, value]) => /** @type {Point} */ ([count, value]))];
  const [cases, llr] = points[points.length - 1];
  const bound = path.at(-1)?.[2] ?? 1;
  const reach = 1.3 * Math.max(bound, ...path.flatMap(([, value, limit]) => [Math.abs(value), limit]));
  const width = Math.max(cases, 1);
  const plot = createPlot(`The evidence after each case, ending at ${signed(llr, 2)}`, [0, width], [-reach, reach]);
  for (const [name, sign] of Object.entries({ pass: 1, fail: -1 })) {
    /** @type {Point[]} */
    const edge = path.map(([count, , limit]) => [count, sign * limit]);
    if (edge.length === 0) continue;
    const [first, far] = [edge[0][0], sign * reach];
    plot.line(`zone ${name}`, [...edge, [cases, far], [first, far]]);
    plot.line(`bound ${name}`, edge);
    plot.mark([first, far], svg("text", { x: 8, y: sign > 0 ? 17 : -7 }, `${name}, now at ${signed(sign * bound, 2)}`));
  }
  plot.line("axis", [[0, 0], [width, 0]]);
  plot.line("curve", points);
  plot.mark([cases, llr], svg("circle", { class: "dot", r: 4 }));
  if (fatalCase) {
    plot.line("fatal", [[cases, llr], [cases, -bound]]);
    plot.mark([cases, -bound], svg("path", { class: "mark fault", d: "M0 -9L9 7H-9Z" }));
    plot.mark([cases, -bound], svg("text", { class: "fatal-label", x: -14, y: 17 }, "failed by a fault"));
  }
  for (const tick of new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * width) / 4)))) {
    plot.mark([tick, -reach], svg("text", { class: "tick", y: 17 }, String(tick)));
  }
  const element = card("The path toward the verdict",
    html("p", { class: "muted" }, `The log-likelihood ratio, by cases played. It stands at ${signed(llr, 2)}.`,
      ...(fatalCase ? [" That did not decide the test: ▲ a fault in ",
        html("a", { href: caseLink(fatalCase) }, `case ${fatalCase}`), " failed it."] : [])),
    html("div", { class: "verdict-path" }, plot.element));
  element.classList.add("wide");
  return element;
}

FIGURES.regression = verdictPath;
