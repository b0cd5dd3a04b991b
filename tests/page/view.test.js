// `beamref view` in the browser. tests/report/view_test.cpp has what it refuses.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { casesOf, choose, folder, gameOf, listed, open, reload, see, serve, shell, start, stop, stretch, turnOf } from "./bench.js";

shell("beamref match a=random b=greedy --cases 20 --max-turns 30 --out short");
const count = (page, text) => see(page, ".filters [role=status]", new RegExp(`^${text}$`));

test("it lists the runs, and follows one from its start until it is killed and resumed", async () => {
  const page = await open((await serve()).address);
  await see(page, ".runs a", "a against b");
  writeFileSync(join(folder, "gated"), `#!/bin/sh
echo >> ${folder}/starts
while [ $(wc -l < ${folder}/starts) -gt $(cat ${folder}/allowed) ]; do sleep 0.05; done
exec actor\n`, { mode: 0o755 });
  shell("echo 5 > allowed");
  const run = start("beamref match ./gated greedy --cases 9 --jobs 1 --max-turns 4 --move-time 25s --out live");
  await page.locator(".runs a", { hasText: "Being played" }).click();
  await count(page, "2 of 2");
  assert.ok(await page.locator("#live").isVisible());
  shell("echo 9 > more; mv more allowed");
  await count(page, "4 of 4");
  await stop(run);
  await see(page, ".unfinished", "The run has stopped");
  shell("echo 99 > more; mv more allowed; flock live/.run.lock beamref --version; beamref resume live");
  await count(page, "9 of 9");
  await see(page, "h1", "points");
});

test("cases may reach the log out of order or in pieces, and the log and the server may be replaced", async () => {
  const [header, ...lines] = readFileSync(join(folder, "short/run.jsonl"), "utf8").trimEnd().split("\n");
  const line = (number) => `${lines.find((text) => JSON.parse(text).case === number)}\n`;
  shell("mkdir copy");
  const log = join(folder, "copy/run.jsonl");
  writeFileSync(log, `${header}\n${line(1)}${line(3)}${line(2).slice(0, 50)}`);
  const { server, address } = await serve("copy");
  const page = await open(address);
  assert.deepEqual(await listed(page), [1, 3]);
  appendFileSync(log, line(2).slice(50));
  await count(page, "3 of 3");
  assert.deepEqual(await listed(page), [1, 2, 3]);
  shell("cp short/run.jsonl other; mv other copy/run.jsonl");
  await count(page, "20 of 20");
  await stop(server);
  await see(page, "#status", "beamref view has stopped");
  await serve(`copy --port ${new URL(address).port}`);
  await page.locator("#status").waitFor({ state: "hidden" });
  assert.equal((await listed(page)).length, 20);
});

test("filters and sorting cover the whole of a long run, and every case opens", async () => {
  const [draw, loss] = [null, "b"].map((winner) => casesOf("short").find((played) => played.winner === winner));
  shell("mkdir long; cp short/run.jsonl long");
  stretch("long", 26_000, (number) => (number % 13_000 === 0 ? loss : draw));
  const { address } = await serve("long");
  await see(await open(`${address}#case=25999`), "h1", "Case 25999");
  const page = await open(`${address}#sort=turns2`);
  await count(page, "26,000 of 26,000");
  assert.deepEqual((await listed(page)).slice(0, 3), [13_000, 26_000, 1]);
  await choose(page, "Result", "Lost by a");
  await count(page, "2 of 26,000");
  await see(await open(`${address}#case=26001`), "h2", /no case 26001|26001 has not been played/);
});

test("a button analyses the open case, and keeps its turn", async () => {
  const walls = "* * * * * * * * * * * *\n".repeat(8);
  writeFileSync(join(folder, "map"), `12 10\nb1 . . . . . . . . . . t2\nb0 . . . . . . . . . . .\n${walls}`);
  shell("beamref match 'a=actor remark:hello' b=greedy --map map --max-turns 6 --out solved");
  const page = await open(`${(await serve("solved")).address}#case=1&turn=2`);
  await page.getByRole("button", { name: "Analyse" }).click();
  await see(gameOf(page, 1), ".mistake-note", "Gave away 2 turns");
  assert.equal(await turnOf(page), 2);
  await reload(page);
  await see(gameOf(page, 1), ".mistake-note", "Gave away 2 turns");
});
