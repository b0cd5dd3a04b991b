// Reload, Back, Esc and the links all keep the reader's place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, isInSight, listed, open, reload, see, shell, turnOf } from "./bench.js";

shell("beamref match greedy random --cases 130 --max-turns 40 --reuse --out long");
shell("beamref match a=random b=random --tier large --out endless");
shell("beamref match 'a=actor exit:1@4' random --out fault");

const turnInAddress = (page) => page.evaluate(() => Number(new URLSearchParams(location.hash).get("turn")));

test("the address follows the turn at the highest speed, so reload and Back return to it", async () => {
  const page = await open("endless/report.html#case=1");
  for (const key of ["+", "+", "+", "Space"]) await page.keyboard.press(key);
  await page.waitForURL(/turn=\d\d/);
  assert.ok(await page.getByRole("button", { name: "Pause" }).isVisible());
  const leftAt = await page.evaluate(() => {
    const { value } = document.querySelector("[aria-label=Turn]");
    document.querySelector("nav a").click();
    return Number(value);
  });
  await see(page, "h2", "Cases");
  await page.evaluate(() => history.back());
  await see(page, "h1", "Case 1");
  assert.deepEqual([await turnOf(page), await turnInAddress(page)], [leftAt, leftAt]);
  await reload(page);
  assert.equal(await turnOf(page), leftAt);
});

test("the address of a turn, written late, does not undo leaving the case", async () => {
  const page = await open("fault/report.html#case=1");
  await page.evaluate(() => {
    let writeAddress;
    window.setTimeout = (callback) => (writeAddress = callback);
    for (let step = 0; step < 2; step++) document.querySelector("[aria-label=Forward]").click();
    location.assign("#");
    writeAddress();
  });
  await see(page, "h2", "Cases");
  assert.equal(await turnInAddress(page), 0);
});

test("reload keeps the order, the filter and the theme", async () => {
  const page = await open("long/report.html");
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [atFirst, light] = [await listed(page), await ground()];
  await page.getByRole("button", { name: "greedy attacks" }).click();
  await choose(page, "Result", "Won by greedy");
  await page.getByRole("button", { name: "Light / dark" }).click();
  const chosen = await listed(page);
  assert.notDeepEqual(chosen, atFirst);
  await reload(page);
  assert.deepEqual(await listed(page), chosen);
  assert.equal(await page.getByLabel("Result").inputValue(), "won-0");
  assert.notEqual(await ground(), light);
});

test("Next follows the filter and the order, also by a bracket that is typed with AltGr", async () => {
  const page = await open("long/report.html#result=won-0&sort=-turns1");
  const [first, second, third] = await listed(page);
  await page.getByRole("link", { name: "Watch" }).first().click();
  await see(page, "h1", `Case ${first} `);
  await page.getByRole("button", { name: "Next ›" }).click();
  await see(page, "h1", `Case ${second} `);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "]", ctrlKey: true, altKey: true })));
  await see(page, "h1", `Case ${third} `);
});

test("Esc returns to the case's row, wherever that is", async () => {
  const page = await open("long/report.html#case=120");
  await page.keyboard.press("Escape");
  await see(page, "a:focus", "120");
  assert.ok(await isInSight(page.locator("a:focus")));
});

test("the link to a case with a fault opens on that turn", async () => {
  const page = await open("fault/report.html");
  assert.equal(await page.getByRole("link", { name: "Watch" }).getAttribute("href"), "#case=1&turn=8");
  await page.getByRole("link", { name: "turn 7" }).last().click();
  await see(page, ".fault-note", "crash by a");
  assert.equal(await turnOf(page), 7);
});
