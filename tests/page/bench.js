// Runs the real binary in a fresh folder, and opens its pages in the browser that BEAMREF_BROWSER names.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const build = process.env.BEAMREF_BUILD;
const env = { ...process.env, PATH: `${build}:${build}/tests:${process.env.PATH}` };
export const folder = mkdtempSync(join(tmpdir(), "beamref-page-"));

const name = process.env.BEAMREF_BROWSER ?? "chromium";
const executablePath = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
const browser = name === "chromium"
  ? await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
  : await firefox.launch({
    executablePath, channel: "moz-firefox", firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true } });
/** A test's options, if it needs a finger or the system's preferences. */
export const emulates = { skip: name !== "chromium" && "only Chromium can be made to emulate this" };

const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
context.setDefaultTimeout(20_000);
const problems = [];
const started = [];
const isServed = (url) => url.startsWith("http://127.0.0.1:");
context.on("weberror", (error) => problems.push(error.error().stack));
context.on("console", (message) => /Failed to load/.test(message.text()) || problems.push(message.text()));
context.on("request", (request) => {
  const url = request.url();
  const isOwn = request.isNavigationRequest() || isServed(url) || /^data:|^file:.*\/cases\/\d+\.js$/.test(url);
  if (!isOwn) problems.push(`fetched ${url}`);
});

// In every test, a page must be silent, and ask for nothing but its own cases.
afterEach(async () => {
  for (const page of context.pages()) await page.close();
  for (const child of started.splice(0)) await stop(child);
  assert.deepEqual(problems.splice(0), []);
});
after(async () => {
  await browser.close();
  execFileSync("chmod", ["-R", "u+w", folder]);
  rmSync(folder, { recursive: true });
});

/** Runs a command line with beamref and the test bots on PATH, and returns its output. */
export function shell(command, code = 0) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8" });
  assert.equal(status, code, `${command}\n${stderr}`);
  return stdout;
}

/** Starts one command, which is killed at the end of the test. */
export function start(command) {
  started.push(spawn("sh", ["-c", `exec ${command}`], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] }));
  return started.at(-1);
}

export async function stop(child) {
  if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
}

/** Starts `beamref view`, and returns it with its address. */
export async function serve(words = "") {
  const server = start(`beamref view --no-open ${words.includes("--port") ? "" : "--port 0"} ${words}`);
  const [line] = await once(server.stdout, "data");
  return { server, address: /http:\S+/.exec(line)[0] };
}

export async function until(holds) {
  while (!holds()) await setTimeout(20);
}

/** Writes a match as long as `count`, whose header and cases come from shorter runs of the same two bots. */
export function stretch(run, count, caseFor) {
  const [header] = readFileSync(join(folder, run, "run.jsonl"), "utf8").split("\n");
  const cases = Array.from({ length: count }, (_, index) => JSON.stringify({ ...caseFor(index + 1), case: index + 1 }));
  writeFileSync(join(folder, run, "run.jsonl"), [header.replace(/"cases":\d+/, `"cases":${count}`), ...cases, ""].join("\n"));
}

/** The cases of a run's log, by number. */
export function casesOf(run) {
  const lines = readFileSync(join(folder, run, "run.jsonl"), "utf8").trimEnd().split("\n");
  return lines.slice(1).map((line) => JSON.parse(line)).sort((a, b) => a.case - b.case);
}

export async function open(address, { width = 1280, ...media } = {}) {
  const page = await context.newPage();
  await page.setViewportSize({ width, height: 800 });
  if (Object.keys(media).length > 0) await page.emulateMedia(media);
  await page.goto(new URL(address, pathToFileURL(`${folder}/`)).href);
  await page.locator("#view > *").waitFor();
  return page;
}

/** Waits until the element has this text. */
export function see(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

export function rowsOf(table) {
  return table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

export function tableIn(page, title) {
  return page.locator("section", { has: page.getByRole("heading", { name: title }) }).locator("table");
}

export async function copyWith(page, button) {
  await button.click();
  await see(page, "#toast", "Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function reload(page) {
  await page.reload();
  await page.locator("#view > *").waitFor();
}

export const listed = async (page) => (await rowsOf(page.locator(".cases"))).map(([number]) => Number(number));
export const turnOf = (page) => page.getByLabel("Turn", { exact: true }).inputValue().then(Number);
export const gameOf = (page, number) => page.getByRole("region", { name: `Game ${number}` });
export const choose = (page, label, text) => page.getByLabel(label, { exact: true }).selectOption({ label: text });

/** Whether all of the element is in the window, and nothing lies over its middle. */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth && element.contains(onTop);
  });
}
