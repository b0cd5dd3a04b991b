// What a page says of the cases that it leaves out, and of a run that has not ended.
import assert from "node:assert/strict";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { casesOf, choose, folder, listed, open, rowsOf, see, shell, start, stop, stretch, tableIn, until } from "./bench.js";

const pageSize = (run) => statSync(join(folder, run, "report.html")).size;

test("a cup of eight whose games all last to the end fits whole", async () => {
  const bots = [..."abcdefgh"].map((name) => `${name}=random`).join(" ");
  shell(`beamref tournament ${bots} --no-sandbox --reuse --out cup`);
  assert.ok(pageSize("cup") < 1e6);
  const page = await open("cup/report.html#page=4");
  await see(page, "[role=status]", "392 of 392");
  assert.equal(await page.getByText("has room for").count(), 0);
  await page.getByRole("link", { name: "Watch" }).last().click();
  await see(page, "h1", "Case 392");
});

test("a longer run keeps each bot's worst losses, counts what it leaves out, and says how to see that", async () => {
  shell("beamref match a=random b=greedy --cases 20 --max-turns 30 --out long");
  const [draw] = casesOf("long").filter(({ winner }) => winner === null);
  const [loss] = casesOf("long").filter(({ winner }) => winner === "b");
  const isLoss = (number) => number > 10_000 && number % 4 === 0;
  stretch("long", 11_000, (number) => (isLoss(number) ? loss : draw));
  shell("beamref report long --format html > long/report.html");
  assert.ok(pageSize("long") < 1e6);
  const page = await open("long/report.html");
  await see(page, "p", "games of 400 of 11,000 cases");
  await choose(page, "Result", "Lost by a");
  await see(page, "[role=status]", "250 of 11,000, with 100 listed here");
  await page.getByRole("link", { name: "Watch" }).first().click();
  await see(page, ".outcome", "b wins");

  const advice = await open("long/report.html#case=10999");
  shell(`cd long; ${await advice.locator("code", { hasText: "--html" }).textContent()}`);
  await see(await open("long/case-10999.html"), "h1", "Case 10999");
  const never = await open("long/report.html#case=11001");
  await see(never, "h2", "This run has no case 11001");
  assert.equal(await never.locator("code").count(), 0);
});

test("the results of a large field are packed too", async () => {
  const bots = Array.from({ length: 200 }, (_, bot) => `${"long-".repeat(12)}${bot}=actor`).join(" ");
  shell("mkdir one; beamref map new > one/map.txt");
  shell(`beamref tournament ${bots} --swiss --rounds 1 --maps one --max-turns 2 --no-sandbox --out field`);
  assert.match(shell("cat field/report.html"), /"results":"/);
  assert.equal((await rowsOf(tableIn(await open("field/report.html"), "Standings"))).length, 200);
});

test("a run that is killed leaves a page, whose command finishes it", async () => {
  writeFileSync(join(folder, "stalls"), `#!/bin/sh
echo >> ${folder}/starts
while [ $(wc -l < ${folder}/starts) -gt 7 ] && [ ! -e ${folder}/go-on ]; do sleep 0.05; done
exec actor\n`, { mode: 0o755 });
  const run = start("beamref match ./stalls greedy --cases 8 --jobs 1 --move-time 20s --out killed");
  await until(() => existsSync(join(folder, "killed/report.html")));
  await stop(run);
  const page = await open("killed/report.html");
  await see(page, "h1", "Unfinished");
  await see(await open("killed/report.html#case=8"), "h2", "Case 8 had not been played");
  const resume = await page.locator("code", { hasText: "resume" }).textContent();
  shell(`touch go-on; flock killed/.run.lock true; cd killed; ${resume}`);
  assert.equal((await listed(await open("killed/report.html"))).length, 8);
});

test("a regression test shows which cases it left out, and the fault that failed it", async () => {
  writeFileSync(join(folder, "old"), "#!/bin/sh\n[ $((BEAMREF_SEED % 6)) = 0 ] && exec actor exit:1@2\nexec actor\n", { mode: 0o755 });
  writeFileSync(join(folder, "new"), `#!/bin/sh
echo >> ${folder}/games
[ $(wc -l < ${folder}/games) -gt 200 ] && exec actor exit:1@3
exec actor\n`, { mode: 0o755 });
  // In five turns, only the defender has a third move.
  shell("beamref regress ./new ./old --elo -1 0 --max-turns 5 --jobs 1 --seed 1 --out regress", 1);
  const cases = casesOf("regress");
  const leftOut = cases.slice(0, -1).filter(({ games }) => games.some(({ fault }) => fault?.bot === "old"));
  assert.ok(leftOut.length > 21);
  const page = await open("regress/report.html");
  await see(page, ".verdict-path", "failed by a fault");
  const [[number, , ofNew, ofOld]] = await rowsOf(tableIn(page, "Worst losses"));
  assert.equal(Number(number), cases.at(-1).case);
  assert.match(ofNew, /fault at 5 as defender/);
  assert.doesNotMatch(ofOld, /fault at 5/);

  await choose(page, "Result", "Won by new");
  assert.deepEqual(await listed(page), []);
  await choose(page, "Result", "Left out");
  assert.deepEqual(await listed(page), leftOut.map((played) => played.case));
  assert.deepEqual([...new Set((await rowsOf(page.locator(".cases"))).map((row) => row.slice(-3, -1).join()))], ["left out,0"]);
  await page.getByRole("link", { name: "Watch" }).last().click();
  await see(page, ".outcome", "Left out: old faulted");
  assert.match(shell(`beamref replay regress ${leftOut[0].case} --print`), /Left out: old faulted/);
  assert.equal(shell("beamref report regress --format csv").match(/,left-out$/gm).length, leftOut.length);

  await page.keyboard.press("Escape");
  await tableIn(page, "Worst losses").getByRole("link", { name: "Watch" }).first().click();
  await see(page, "h1", `Case ${number}`);
  await see(page, ".fault-note", "crash by");
});
