import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, gameOf, open, see, shell } from "./bench.js";

const lines = ["@cell 1 2 teal", "@cell 3 4 0.25", "@label 5 6 <b>7</b>", "@arrow 0 0 4 0 #fa0",
  "@cell 1 1 url(http://127.0.0.1:9/x)", "@cell 10 0 red", "plain words"];
writeFileSync(join(folder, "painter"), `#!/bin/sh
exec actor ${lines.map((line) => `'log:${line}@2'`).join(" ")} \\
  'remark:eval=1.5 depth=7@1' 'remark:eval=-2e1 <i>=3@2'\n`, { mode: 0o755 });
shell("beamref match painter=./painter actor --max-turns 8 --out drawn");

test("a bot's drawing lies over the board on its turn alone, and what is not understood stays text", async () => {
  const page = await open("drawn/report.html#case=1&turn=4");
  const game = gameOf(page, 1);
  const cells = await game.locator(".drawn-cell").evaluateAll((all) =>
    all.map((cell) => ["x", "y", "fill", "opacity"].map((name) => cell.getAttribute(name)).join(" ")));
  assert.deepEqual(cells, ["1 2 teal 1", "3 4 red 0.25"]);
  assert.equal(await game.locator(".drawn-cell ~ .trail").count(), 0, "no trail covers a drawn cell");
  assert.equal(await game.locator(".drawn-label").textContent(), "<b>7</b>");
  assert.equal(await game.locator(".drawn-arrow").getAttribute("stroke"), "#fa0");
  assert.equal(await game.locator(".stderr pre").textContent(), `${lines.slice(4).join("\n")}\n`);
  await page.keyboard.press("ArrowRight");
  assert.equal(await game.locator(".drawn-cell").count(), 0);
});

test("each named number of a remark has a chart", async () => {
  const page = await open("drawn/report.html#case=1&turn=2");
  assert.deepEqual(await gameOf(page, 1).locator(".remark figcaption").allTextContents(),
    ["painter: eval = 1.5 (from -20 to 1.5)", "painter: depth = 7 (from 7 to 7)", "painter: <i> = – (from 3 to 3)"]);
  await page.keyboard.press("End");
  await see(page, ".remark figcaption", "eval = -20");
});
