import assert from "node:assert/strict";
import { test } from "node:test";
import { open, rowsOf, see, shell, tableIn } from "./bench.js";

const { parameter_details: details } = JSON.parse(shell(
  "beamref tune 'weighted_bot reach={-2.0:-3.0..3.0} idle={1..9}' --tier small --max-turns 40 --seed 1"
  + " --cases 120 --confirm 20 --out tuning --json"));

/** Where a plot's dot and curve lie, in shares of its axes from the bottom left. */
function shapeOf(plot) {
  return plot.evaluate((element) => {
    const curve = element.querySelector(".curve");
    const area = element.getBoundingClientRect();
    const dot = element.querySelector(".dot").getBoundingClientRect();
    return {
      dotX: (dot.left + dot.width / 2 - area.left) / area.width,
      dotY: (area.bottom - dot.top - dot.height / 2) / area.height,
      curveHeight: curve.getBoundingClientRect().height / area.height,
    };
  });
}

test("a tuning plots each parameter's path and its effect on Elo", async () => {
  const page = await open("tuning/report.html");
  assert.deepEqual((await rowsOf(tableIn(page, "Parameters"))).map(([name, , best]) => [name, Number(best)]),
    details.map(({ name, best }) => [name, best]));
  const effectHeights = [];
  for (const { name, low, high, best } of details) {
    await see(page, ".tuned-parameter h3", `${name} = ${best}`);
    const path = await shapeOf(page.getByLabel(`The best ${name} by cases played`));
    const effect = await shapeOf(page.getByLabel(`Elo by ${name}`));
    const share = (best - low) / (high - low);
    for (const [drawn, expected] of [[path.dotX, 1], [path.dotY, share], [effect.dotX, share]])
      assert.ok(Math.abs(drawn - expected) < 0.02, `${name} is drawn at ${drawn}, not ${expected}`);
    effectHeights.push(effect.curveHeight);
  }
  assert.ok(effectHeights[0] > 2 * effectHeights[1], `a parameter with no effect looks flat: ${effectHeights}`);
});
