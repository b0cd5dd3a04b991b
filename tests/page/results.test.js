import assert from "node:assert/strict";
import { test } from "node:test";
import { casesOf, open, rowsOf, see, shell, tableIn } from "./bench.js";

const set = JSON.parse(shell("beamref suite greedy random --out set --json"));
const cup = JSON.parse(shell("beamref tournament random greedy 'flaky=actor exit:1@9' --no-sandbox --out cup --json"));
const listed = async (page) => (await rowsOf(page.locator(".cases"))).map(([number]) => Number(number));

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
    await page.getByRole("button", { name: /^greedy(?!')/ }).click();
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

  await page.getByLabel("Result").selectOption("With a fault");
  await page.getByLabel("Bot").selectOption("With greedy");
  const faulty = casesOf("cup").filter(({ bots, games }) => bots.includes("greedy") && games.some(({ fault }) => fault));
  assert.ok(faulty.length > 0);
  assert.deepEqual(await listed(page), faulty.map((played) => played.case));
});

test("a regression test draws its path to the bound, and leads to its worst loss", async () => {
  const { cases } = JSON.parse(shell("beamref regress random greedy --out regress --json", 1));
  const page = await open("regress/report.html");
  await see(page, "h1", "FAIL");
  const heights = (selector) => page.locator(`.verdict-path ${selector}`).evaluate((line) => [...line.points].map(({ y }) => y));
  const [path, [bound]] = [await heights(".curve"), await heights(".bound.fail")];
  assert.equal(path.length, cases + 1);
  assert.ok(path.at(-2) < bound && path.at(-1) >= bound);
  await tableIn(page, "Worst losses").getByRole("link").first().click();
  await see(page, ".outcome", "greedy wins");
});

test("a long run embeds its faults and widest losses, and gives the command for any other case", async () => {
  shell("beamref match 'a=actor say:oops@20' greedy --cases 130 --max-turns 40 --out long");
  const page = await open("long/report.html");
  await see(page, "p", "42 most telling of 130 cases");
  assert.equal((await listed(page)).length, 100);
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal((await listed(page)).length, 130);
  await page.getByLabel("Result").selectOption("On this page");
  const embedded = await listed(page);
  assert.equal(embedded.length, 42);
  assert.ok(embedded.includes(casesOf("long").find(({ games }) => games.some(({ fault }) => fault)).case));

  const absent = casesOf("long").find((played) => !embedded.includes(played.case)).case;
  const advice = await open(`long/report.html#case=${absent}`);
  shell(await advice.locator("code").first().textContent());
  await see(await open(`case-${absent}.html`), "h1", `Case ${absent}`);
});

test("no view is wider than a phone", async () => {
  for (const address of ["set/report.html", "cup/report.html", "set/report.html#case=14&turn=9"]) {
    const page = await open(address, { width: 320 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, address);
  }
});

test("the colours follow the system's, until the button changes them", async () => {
  const page = await open("set/report.html", { colorScheme: "dark" });
  const redness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  assert.ok(await redness() < 64);
  await page.getByRole("button", { name: "Light / dark" }).click();
  assert.ok(await redness() > 192);
});
