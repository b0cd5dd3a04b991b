// How a regression test came to its verdict.
import { caseLink } from "./address.js";
import { FIGURES } from "./data.js";
import { card, html, signed, svg } from "./dom.js";
import { createPlot } from "./plot.js";
/** @import { Point } from "./plot.js" */

/**
 * @typedef {object} VerdictPath
 * @property {number} bound
 * @property {[cases: number, llr: number][]} path
 * @property {number} [fatal_case] The one whose fault failed the test, whatever the evidence.
 */

/** @param {VerdictPath} figure */
function verdictPath({ bound, path, fatal_case: fatalCase }) {
  /** @type {Point[]} */
  const points = [[0, 0], ...path];
  const [cases, llr] = points[points.length - 1];
  const reach = 1.3 * Math.max(bound, ...path.map(([, value]) => Math.abs(value)));
  const width = Math.max(cases, 1);
  const plot = createPlot(`The evidence after each case, ending at ${signed(llr, 2)}`, [0, width], [-reach, reach]);
  for (const [name, sign] of Object.entries({ pass: 1, fail: -1 })) {
    const [near, far] = [sign * bound, sign * reach];
    plot.line(`zone ${name}`, [[0, near], [width, near], [width, far], [0, far]]);
    plot.line(`bound ${name}`, [[0, near], [width, near]]);
    plot.mark([0, near], svg("text", { x: 8, y: sign > 0 ? -7 : 17 }, `${name} at ${signed(near, 2)}`));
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
