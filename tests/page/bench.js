// Runs the real binary in a fresh folder, and opens its pages in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const build = process.env.BEAMREF_BUILD;
export const folder = mkdtempSync(join(tmpdir(), "beamref-page-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
const context = await browser.newContext({ offline: true, permissions: ["clipboard-read", "clipboard-write"] });
context.setDefaultTimeout(20_000);
const problems = [];
context.on("weberror", (error) => problems.push(error.error().stack));
context.on("console", (message) => problems.push(message.text()));
context.on("request", (request) => request.isNavigationRequest() || problems.push(`fetched ${request.url()}`));

// In every test, a page must be silent and ask for nothing.
afterEach(async () => {
  for (const page of context.pages()) await page.close();
  assert.deepEqual(problems.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs a command line with beamref and the test bots on PATH, and returns its output. */
export function shell(command, code = 0) {
  const env = { ...process.env, PATH: `${build}:${build}/tests:${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8" });
  assert.equal(status, code, `${command}\n${stderr}`);
  return stdout;
}

/** The cases of a run's log, by number. */
export function casesOf(run) {
  const lines = readFileSync(join(folder, run, "run.jsonl"), "utf8").trimEnd().split("\n");
  return lines.slice(1).map((line) => JSON.parse(line)).sort((a, b) => a.case - b.case);
}

export async function open(address, { width = 1280, ...media } = {}) {
  const page = await context.newPage();
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia(media);
  await page.goto(new URL(address, pathToFileURL(`${folder}/`)).href);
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
