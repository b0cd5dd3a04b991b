import assert from "node:assert/strict";
import { test } from "node:test";
import { casesOf, choose, emulates, listed, open, rowsOf, see, shell, tableIn } from "./bench.js";

const set = JSON.parse(shell("beamref suite greedy random --out set --json"));
const cup = JSON.parse(shell("beamref tournament random greedy 'flaky=actor exit:1@9' --no-sandbox --out cup --json"));

test("a set shows its winner, its tiers and each case as the log has it", async () => {
  const page = await open("set/report.html");
  await see(page, "h1", `greedy beats random by ${set.bots[0].points} points to ${set.bots[1].points}`);
  assert.deepEqual((await rowsOf(tableIn(page, "Points by tier"))).map((row) => row.slice(0, 2).join(" ")),
    ["small 10", "medium 3", "large 1", "total 14"]);
  assert.deepEqual((await rowsOf(page.locator(".cases"))).map((row) => row.slice(0, 4)),
    casesOf("set").map((played) => [played.case, played.tier, ...played.games.map(({ turns }) => turns)].map(String)));
});

test("cases can be sorted and filtered, and stay so after a look at one", async () => {
  const page = await open("set/report.html");
  const byTurns = (sign) => casesOf("set").sort((a, b) => sign * (a.games[0].turns - b.games[0].turns));
  for (const sign of [1, -1]) {
    await page.getByRole("button", { name: "greedy attacks" }).click();
    assert.deepEqual(await listed(page), byTurns(sign).map((played) => played.case));
  }
  await page.getByLabel("Tier").selectOption("medium");
  const medium = byTurns(-1).filter(({ tier }) => tier === "medium").map((played) => played.case);
  assert.deepEqual(await listed(page), medium);
  await page.getByRole("cell", { name: "medium" }).last().click();
  await see(page, "h1", `Case ${medium.at(-1)}`);
  await page.keyboard.press("Escape");
  await see(page, "h2", "Cases");
  assert.deepEqual(await listed(page), medium);
});

test("a tournament has standings, ratings with intervals, tiers and the crosstable", async () => {
  const page = await open("cup/report.html");
  const ranked = cup.bots.toSorted((a, b) => b.points - a.points);
  const totals = async (title, first) => (await rowsOf(tableIn(page, title))).map((row) =>
    row.slice(first).reduce((sum, cell) => sum + (Number(cell) || 0), 0));
  assert.deepEqual((await rowsOf(tableIn(page, "Standings"))).map(([, name, points]) => [name, Number(points)]),
    ranked.map(({ name, points }) => [name, points]));
  assert.deepEqual(await totals("against each column", 2), ranked.map(({ points }) => points));
  assert.deepEqual(await totals("Points by tier", 1), ranked.map(({ points }) => points));
  assert.equal(await page.locator(".ratings .interval").count(), 3);

  await choose(page, "Result", "With a fault");
  await choose(page, "Bot", "With greedy");
  const faulty = casesOf("cup").filter(({ bots, games }) => bots.includes("greedy") && games.some(({ fault }) => fault));
  assert.ok(faulty.length > 0);
  assert.deepEqual(await listed(page), faulty.map((played) => played.case));
});

test("a game that a fault cut short is neither the quickest nor the slowest", async () => {
  const page = await open("cup/report.html");
  const playedOut = casesOf("cup").filter(({ games }) => !games[0].fault).length;
  assert.ok(playedOut < casesOf("cup").length);
  for (const direction of ["ascending", "descending"]) {
    await page.getByRole("button", { name: "turns" }).first().click();
    const turns = (await rowsOf(page.locator(".cases"))).map((row) => row[3]);
    assert.equal(turns.findIndex((text) => text.includes("crash")), playedOut, direction);
  }
});

test("a case in which both bots fault is not a draw", async () => {
  shell("beamref match 'a=actor exit:1@3' 'b=actor exit:1@3' --out both; beamref report both --format html > both.html");
  const page = await open("both.html");
  await see(page, ".cases td", "both faulted");
  await choose(page, "Result", "Drawn");
  assert.deepEqual(await listed(page), []);
});

test("a regression test draws its path to the bound, and leads to its worst loss", async () => {
  const { cases } = JSON.parse(shell("beamref regress random greedy --out regress --json", 1));
  const page = await open("regress/report.html");
  await see(page, "h1", "FAIL");
  const heights = (selector) => page.locator(`.verdict-path ${selector}`).evaluate((line) => [...line.points].map(({ y }) => y));
  const [path, bound] = [await heights(".curve"), await heights(".bound.fail")];
  assert.equal(await page.locator(".verdict-path .tick").last().textContent(), String(cases));
  assert.ok(path.at(-2) < bound.at(-2) && path.at(-1) >= bound.at(-1));
  await tableIn(page, "Worst losses").getByRole("link").first().click();
  await see(page, ".outcome", "greedy wins");
});

test("the colours follow the system's, until the button changes them", emulates, async () => {
  const page = await open("set/report.html", { colorScheme: "dark" });
  const redness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  assert.ok(await redness() < 64);
  await page.getByRole("button", { name: "Light / dark" }).click();
  assert.ok(await redness() > 192);
});
