// What `beamref publish` writes. tests/report/site_test.cpp has what it leaves out.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { casesOf, gameOf, listed, open, rowsOf, see, shell, start, tableIn } from "./bench.js";

const bots = "random greedy actor '<i>x=random' twin=random --max-turns 20 --no-sandbox --json";
const league = JSON.parse(shell(`beamref tournament ${bots} --out league`));
const cup = JSON.parse(shell(`beamref tournament ${bots} --knockout --out cup`));
shell("beamref publish league --out site/league && beamref publish cup --out site/cup");

const casesBetween = (run, ...names) =>
  casesOf(run).filter((played) => names.every((name) => played.bots.includes(name))).map((played) => played.case);

async function hosted() {
  const [line] = await once(start("python3 -u -m http.server 0 --bind 127.0.0.1 --directory site 2> /dev/null").stdout, "data");
  return /http:[^)]+/.exec(line)[0];
}

for (const [where, address] of [["a folder", async () => "site/league/index.html"], ["a web host", async () => `${await hosted()}league/`]]) {
  test(`from ${where}, a cell of the crosstable leads to its games`, async () => {
    const page = await open(await address());
    const crosstable = tableIn(page, "against each column");
    const names = (await rowsOf(crosstable)).map(([, name]) => name);
    await crosstable.locator("tbody tr").last().locator("td").nth(2).getByRole("link").click();
    await see(page, ".filters [role=status]", "14 of 140");
    const numbers = casesBetween("league", names[0], names.at(-1));
    assert.deepEqual(await listed(page), numbers);
    await page.locator(".cases tbody tr").last().getByRole("link").first().click();
    await see(page, "h1", `Case ${numbers.at(-1)}`);
    await gameOf(page, 2).waitFor();
    assert.equal(await page.locator(".command").count(), 0);
  });
}

test("an entrant's page has its place, both roles and each opponent", async () => {
  const page = await open("site/league/index.html");
  await tableIn(page, "Standings").getByRole("link", { name: "<i>x" }).click();
  await see(page, "h1", /^<i>x$/);
  const own = league.bots[3];
  assert.deepEqual((await rowsOf(tableIn(page, "Standings"))).map((row) => row.slice(0, 3)),
    [[String(own.place), own.name, String(own.points)]]);
  assert.deepEqual((await rowsOf(tableIn(page, "Opponents"))).map((row) => row.slice(0, 2).join()).sort(),
    league.bots.flatMap(({ name }, bot) => (bot === 3 ? [] : `${name},${own.points_against[bot]}`)).sort());
  assert.deepEqual((await rowsOf(tableIn(page, /median turns$/))).map(([, role]) => role), ["attacker", "defender"]);
  assert.equal((await rowsOf(tableIn(page, "by opponent"))).length, 2 * (league.bots.length - 1));
});

test("the bracket shows each tie's winner, and the final leads to its games", async () => {
  const page = await open("site/cup/index.html");
  assert.deepEqual(await page.locator(".bracket h3").allTextContents(), ["Quarter-finals", "Semi-finals", "Final"]);
  const ties = cup.bracket.flatMap((round) => round.ties);
  assert.deepEqual(await page.locator(".tie .won > span").allTextContents(), ties.map(({ winner }) => winner));
  await page.locator(".tie").last().click();
  const numbers = casesBetween("cup", ...ties.at(-1).bots);
  await see(page, ".filters [role=status]", `${numbers.length} of ${cup.cases}`);
  assert.deepEqual(await listed(page), numbers);
});
