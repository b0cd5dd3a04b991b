import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { casesOf, copyWith, emulates, folder, gameOf, isInSight, open, see, shell, turnOf } from "./bench.js";

// Target 2 can leave the top row only by going down, and in either row one move destroys it.
const walls = "* * * * * * * * * * * *\n".repeat(8);
writeFileSync(join(folder, "map"), `12 10\nb1 . . . . . . . . . . t2\nb0 . . . . . . . . . . .\n${walls}`);
shell("beamref match 'a=actor remark:hello log:pondering@2 exit:3@3' b=greedy --map map --out fault");
shell("beamref match greedy random --tier large --cases 2 --max-turns 60 --out large");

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

test("each turn's words, think time and room are those of the terminal and the log", async () => {
  const page = await open("large/report.html#case=2");
  const { turns, turn_us: micros } = casesOf("large")[1].games[0];
  const shown = await gameOf(page, 1).evaluate((game, count) => Array.from({ length: count }, () => {
    document.querySelector("[aria-label=Forward]").click();
    return [".turn-details", ".room figcaption", ".think"].map((part) => game.querySelector(part).textContent);
  }), turns);
  const printed = [...shell("beamref replay large 2 --game 1 --print").matchAll(/(\d+) {2}\d+ [uldr] +(.*)/g)];
  assert.deepEqual(shown.map(([words, room]) => [/\d+/.exec(room)[0], words]), printed.map((match) => match.slice(1)));
  const inMicros = (text) => Math.round(parseFloat(text) * { µs: 1, ms: 1e3, s: 1e6 }[text.split(" ")[1]]);
  assert.deepEqual(shown.map(([, , time]) => inMicros(time)), micros.split(" ").map((time) => Number(Number(time).toPrecision(3))));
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

test("a step slides the robot and fires the beam, unless motion is unwanted", emulates, async () => {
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
  assert.equal(await page.getByLabel("Turns a second").inputValue(), "16");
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

test("both games of an analysed case give their one start the same value", async () => {
  shell("beamref match greedy random --max-turns 40 --out both; beamref replay both 1 --analyse --time 300ms --html both.html");
  const [first, second] = await (await open("both.html")).locator(".outlook figcaption").allTextContents();
  assert.equal(first, second);
});

test("under --lenient the referee's moves are shown as its own, and every fault is marked", async () => {
  shell("beamref match 'a=actor say:oops@2 say:oops@3 exit:1@4' greedy --lenient --max-turns 20 --out lenient");
  const page = await open("lenient/report.html#case=1&turn=6");
  const game = gameOf(page, 1);
  assert.equal(await game.locator(".mark.fault").count(), 3);
  await see(game, ".reply", "oops");
  await see(game, ".substitute", /^The referee moves for it/);
  assert.ok(await game.getByRole("button", { name: "Copy input" }).isEnabled());
  await page.getByLabel("Turn", { exact: true }).fill("10");
  await see(game, ".substitute", "Not asked.");
  assert.equal(await game.locator(".reply, .think").count(), 0);
  assert.ok(await game.getByRole("button", { name: "Copy input" }).isDisabled());
});

test("a large case's details are in the window, with standard error once and its end in sight", async () => {
  const lines = Array.from({ length: 30 }, (_, line) => `log:frame-${line}@2`).join(" ");
  shell(`beamref match 'a=actor log:earlier@1 ${lines} log:TheException@2 exit:1@2' greedy --tier large --out trace`);
  const page = await open("trace/report.html#case=1&turn=4");
  const game = gameOf(page, 1);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok(await isInSight(game.locator(".fault-note")) && await isInSight(game.locator(".stderr")));
  const errors = await game.locator(".stderr pre").evaluate((box) =>
    ({ text: box.textContent, hidden: box.scrollHeight - box.scrollTop - box.clientHeight, scrolled: box.scrollTop }));
  assert.match(errors.text, /TheException\n$/);
  assert.ok(errors.scrolled > 0 && errors.hidden < 2);
});

test("the seeds are shown, with every digit", async () => {
  shell("beamref match greedy random --max-turns 2 --seed 9007199254740993 --out seeded");
  await see(await open("seeded/report.html"), "footer", "seed 9007199254740993");
  const [attacker, defender] = casesOf("seeded")[0].seeds;
  await see(await open("seeded/report.html#case=1"), ".seeds", `${defender} as defender and ${attacker} as attacker`);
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
  await see(page, "footer code", "/<img>'");
  assert.equal(await page.locator("img").count(), 0);

  shell(`sed -i 's/"actor"/"<img>\\&amp;"/g' '<img>/run.jsonl'; beamref report '<img>' --format html > named.html`);
  for (const address of ["named.html", "named.html#case=1"]) {
    const named = await open(address);
    await see(named, "main", "<img>&amp;");
    assert.equal(await named.locator("img").count(), 0);
  }
});
