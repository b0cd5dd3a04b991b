import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { casesOf, copyWith, folder, open, see, shell } from "./bench.js";

// Target 2 can leave the top row only by going down, and in either row one move destroys it.
const walls = "* * * * * * * * * * * *\n".repeat(8);
writeFileSync(join(folder, "map"), `12 10\nb1 . . . . . . . . . . t2\nb0 . . . . . . . . . . .\n${walls}`);
shell("beamref match 'a=actor remark:hello log:pondering@2 exit:3@3' b=greedy --map map --out fault");
shell("beamref match greedy random --tier large --cases 2 --max-turns 60 --out large");

const turnOf = (page) => page.getByLabel("Turn", { exact: true }).inputValue().then(Number);
const gameOf = (page, number) => page.getByRole("region", { name: `Game ${number}` });

async function turnsAfter(page, ...keys) {
  const turns = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    turns.push(await turnOf(page));
  }
  return turns;
}

test("every turn's copied input is what the bot received", async () => {
  const page = await open("large/report.html#case=1");
  const copied = await page.evaluate((lengths) => {
    const texts = [[], []];
    for (let turn = 1; turn <= Math.max(...lengths); turn++) {
      document.querySelector("[aria-label=Forward]").click();
      document.querySelectorAll(".turn-head button").forEach((button, game) => {
        navigator.clipboard.writeText = (text) => texts[game].push(text);
        if (turn <= lengths[game]) button.click();
      });
    }
    return texts;
  }, casesOf("large")[0].games.map(({ turns }) => turns));
  for (const game of [0, 1]) {
    ["defender", "attacker"].forEach((role, parity) => assert.equal(
      copied[game].filter((_, index) => index % 2 === parity).join(""),
      shell(`beamref replay large 1 --input --game ${game + 1} --as ${role}`)));
  }
});

test("the board draws the position that the next turn's input describes", async () => {
  const page = await open("large/report.html#case=1&turn=9");
  const game = gameOf(page, 1);
  const input = await copyWith(page, game.getByRole("button", { name: "Copy input" }));
  await page.keyboard.press("ArrowLeft");
  const drawn = await game.locator(".board").evaluate((board) => {
    const floor = board.querySelector(".floor").getBoundingClientRect();
    const cells = Array.from({ length: 900 }, (_, cell) => {
      const centre = new DOMPoint((cell % 30) + 0.5, Math.floor(cell / 30) + 0.5);
      const covers = (selector) => [...board.querySelectorAll(selector)].some((area) => area.isPointInFill(centre));
      return covers(".wall") ? "*" : covers(".trail") ? "x" : ".";
    });
    for (const robot of board.querySelectorAll(".robot:not(.victim)")) {
      const { x, y } = robot.firstChild.getBoundingClientRect();
      const place = (offset) => Math.round((30 * offset) / floor.width);
      cells[30 * place(y - floor.y) + place(x - floor.x)] = `${robot.querySelector("rect") ? "b" : "t"}${robot.textContent}`;
    }
    return cells;
  });
  assert.ok(drawn.includes("x"));
  assert.deepEqual(drawn, input.trim().split(/\s/).slice(3));
});

test("a turn shows its reply, time and stderr, and a fault its cause", async () => {
  const page = await open("fault/report.html#case=1&turn=4");
  const game = gameOf(page, 1);
  await see(game, ".reply", "1 d hello");
  await see(game, ".think", /^[\d.]+ (µs|ms|s)$/);
  await see(game, ".stderr", "pondering");
  await see(game, ".ending", "A fault by a (crash) ended the game on turn 6");
  await see(gameOf(page, 2), ".ending", "b destroyed the last Target on turn 2.");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await game.locator(".stderr").count(), 0);
  assert.deepEqual(await turnsAfter(page, "k", "j"), [6, 2]);
  await game.locator(".mark.fault").click();
  await see(game, ".fault-note", "exited with code 3");
  assert.equal(await gameOf(page, 2).locator(".mark.kill").count(), 1);
});

test("a step slides the robot and fires the beam, unless motion is unwanted", async () => {
  for (const [reducedMotion, expected] of [["no-preference", true], ["reduce", false]]) {
    const page = await open("fault/report.html#case=1&turn=1", { reducedMotion });
    const moving = await gameOf(page, 2).evaluate((game) => {
      document.querySelector("[aria-label=Forward]").click();
      return [".mover", ".shot", ".victim"].map((part) => game.querySelector(part)?.getAnimations().length > 0);
    });
    assert.deepEqual(moving, [expected, expected, expected]);
  }
});

test("keys, the scrubber and the chart all seek, and a link comes back to the turn", async () => {
  const page = await open("large/report.html#case=1");
  assert.deepEqual(await turnsAfter(page, "ArrowLeft", "ArrowRight", "Shift+ArrowRight", "End", "ArrowRight", "Home"),
    [0, 1, 11, 60, 60, 0]);
  await gameOf(page, 2).locator(".room .plot").click();
  assert.equal(await turnOf(page), 30);
  await page.getByLabel("Turn", { exact: true }).fill("7");
  await see(gameOf(page, 2), ".turn-number", "Turn 7");
  await page.waitForURL(/turn=7$/);
  assert.equal(await turnOf(await open(await copyWith(page, page.getByRole("button", { name: "Copy link" })))), 7);
  await page.keyboard.press("]");
  await see(page, "h1", "Case 2");
});

test("it plays to the end at the chosen speed, and has help and labels on keys", async () => {
  const page = await open("fault/report.html#case=1");
  await turnsAfter(page, "+", "+", "Space");
  assert.equal(await page.getByLabel("Turns a second").inputValue(), "16 / s");
  await see(page, ".counter", "6 / 6");
  await page.getByRole("button", { name: "Play" }).waitFor();
  const label = page.locator(".coordinates text").first();
  assert.ok(await label.isVisible());
  await page.keyboard.press("i");
  assert.ok(await label.isHidden());
  await page.keyboard.press("?");
  await see(page, "dialog[open]", "Play or pause");
  assert.deepEqual(await turnsAfter(page, "Home", "Escape", "Home"), [6, 6, 0]);
});

test("an analysed case marks mistakes, and keys jump between them", async () => {
  shell(await (await open("fault/report.html#case=1")).locator("footer code").textContent());
  const page = await open("case-1.html");
  const game = gameOf(page, 1);
  await see(game, ".outlook", "from here: 2 turns");
  assert.deepEqual(await turnsAfter(page, "n", "End", "p", "Home", "n"), [2, 6, 4, 0, 2]);
  await see(game, ".mistake-note:not(.estimated)", "Gave away 2 turns. Better was");
  assert.equal(await game.locator(".board .better").count(), 1);
});

test("an estimate is shown as one", async () => {
  shell("beamref replay large 1 --analyse --time 100ms --html estimated.html");
  const game = gameOf(await open("estimated.html"), 2);
  await see(game, ".outlook", "an estimate");
  assert.ok(await game.locator(".curve.estimated").count() > 0);
});

test("names, replies, stderr and the run's folder stay text", async () => {
  const markup = "<!--<script></script><img/src=x/onerror=alert(1)>&amp;";
  shell(`beamref match 'actor "remark:${markup}" "log:${markup}" "say:${markup}@2"' random --out '<img>'`);
  const page = await open("<img>/report.html#case=1&turn=4");
  for (const selector of [".reply", ".stderr", ".fault-note"]) await see(page, selector, markup);
  await see(page, "footer code", "'<img>'");
  assert.equal(await page.locator("img").count(), 0);

  shell(`sed -i 's/"actor"/"<img>\\&amp;"/g' '<img>/run.jsonl'; beamref report '<img>' --format html > named.html`);
  for (const address of ["named.html", "named.html#case=1"]) {
    const named = await open(address);
    await see(named, "main", "<img>&amp;");
    assert.equal(await named.locator("img").count(), 0);
  }
});

test("the address of a turn, written late, does not undo leaving the case", async () => {
  const page = await open("fault/report.html#case=1");
  await page.evaluate(() => {
    let writeAddress;
    window.setTimeout = (callback) => (writeAddress = callback);
    document.querySelector("[aria-label=Forward]").click();
    location.assign("#");
    writeAddress();
  });
  await see(page, "h2", "Cases");
});
