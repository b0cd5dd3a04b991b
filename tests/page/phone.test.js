import assert from "node:assert/strict";
import { test } from "node:test";
import { emulates, gameOf, isInSight, open, see, shell, turnOf } from "./bench.js";

const long = "a-bot-with-a-name-that-goes-on-and-on-and-on";
shell(`beamref suite '${long}=greedy' 'search --nodes 30' --max-turns 20 --out set`);
shell(`beamref tournament '${long}=greedy' '${long}-too=actor exit:1@4' random --max-turns 10 --no-sandbox --out cup`);
shell("beamref match 'a=actor log:one@1 log:two@1 remark:a-remark@2 say:oops@4' random --lenient --max-turns 30 --out game");
shell("beamref replay game 1 --analyse --time 1s --html analysed.html");
const phone = (address) => open(address, { width: 390 });

test("no view is wider than a phone, and every figure is beside its row", async () => {
  for (const address of ["set/report.html", "cup/report.html", "set/report.html#case=14&turn=9", "analysed.html"]) {
    for (const width of [320, 390]) {
      const page = await open(address, { width });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), address);
      if (width < 390) continue;
      const outside = await page.locator("td").evaluateAll((cells) =>
        cells.filter((cell) => cell.getBoundingClientRect().right > innerWidth).map((cell) => cell.textContent));
      assert.deepEqual(outside, [], address);
    }
  }
});

test("the second board stays where it is, whatever the first game's turn holds", async () => {
  const page = await phone("analysed.html");
  const tops = await gameOf(page, 2).locator(".board").evaluate((board) => Array.from({ length: 30 }, () => {
    document.querySelector("[aria-label=Forward]").click();
    return Math.round(board.getBoundingClientRect().top + scrollY);
  }));
  assert.equal(new Set(tops).size, 1);
});

test("buttons go to mistakes and faults, and bring their game into sight", async () => {
  const page = await phone("analysed.html");
  const press = (name) => page.getByRole("button", { name }).click();
  await page.locator(".legend").scrollIntoViewIfNeeded();
  await press("Next fault");
  await see(page, "#toast", "Turn 7: a fault in game 2");
  assert.ok(await isInSight(gameOf(page, 2).locator(".board")) && await isInSight(gameOf(page, 2).locator(".fault-note")));
  await press("Next fault");
  assert.ok(await isInSight(gameOf(page, 1).locator(".board")));
  await page.keyboard.press("End");
  await press("Previous mistake");
  await see(page, "#toast", `Turn ${await turnOf(page)}: a mistake in game`);
  assert.ok(await isInSight(page.locator(".mistake-note").first()));
  await see(page, ".legend", "Proven mistake");
});

test("every control is large enough for a finger", async () => {
  for (const address of ["cup/report.html", "analysed.html"]) {
    const small = await (await phone(address)).locator(":is(button, select, input, .button):visible").evaluateAll((controls) =>
      controls.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44).map((control) => control.outerText));
    assert.deepEqual(small, []);
  }
});

test("a scroll that starts on a chart keeps the turn, and a tap seeks", emulates, async () => {
  const page = await phone("analysed.html#turn=3");
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const chart = gameOf(page, 1).locator(".room .plot");
  async function touch(...rises) {
    await chart.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const box = await chart.boundingBox();
    const at = (rise) => [{ x: box.x + box.width / 2, y: box.y + 20 - rise }];
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const rise of rises) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(rise) });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await touch();
  await see(page, ".counter", "15 / 30");
  await page.keyboard.press("Home");
  await touch(10, 40, 80, 120);
  assert.equal(await turnOf(page), 0);
});
