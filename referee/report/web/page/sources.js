// Where a run's data comes from: the page itself, files beside it, or the server of `beamref view`.
import { html } from "./dom.js";
/** @import { CaseData, PageData, ResultsData, RowsData, RunData } from "./data.js" */

/**
 * @typedef {object} News What is absent has not changed.
 * @property {RunData} [run]
 * @property {ResultsData} [results]
 * @property {RowsData} [rows]
 * @property {number} [firstRow] The rows replace those from this one on.
 * @property {string} [status]
 * @property {boolean} [isLive]
 */

/**
 * @typedef {object} Source
 * @property {(tell: (news: News) => void) => Promise<void>} follow Settles after the first news.
 * @property {(number: number) => boolean} holds Whether it has the games of this case, which was played.
 * @property {number} [heldCount] Absent if it always has them all.
 * @property {(number: number) => Promise<CaseData | undefined>} playedCase
 * @property {(number: number) => Promise<CaseData | undefined>} [analyse]
 */

const POLL_INTERVAL = 250;

/** @param {string} packed Deflated, in base 64. */
async function unpackedLines(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return (await new Response(stream).text()).split("\n").slice(0, -1);
}

/**
 * @param {string[]} lines
 * @param {number} number
 * @returns {CaseData | undefined}
 */
function caseAmong(lines, number) {
  const line = lines.find((text) => text.startsWith(`{"number":${number},`));
  return line && JSON.parse(line);
}

/**
 * @param {PageData} data
 * @returns {Source["follow"]}
 */
function followEmbedded({ results, rows }) {
  const unpacked = async (/** @type {unknown} */ value) =>
    (typeof value === "string" ? JSON.parse((await unpackedLines(value))[0]) : value);
  return async (tell) => tell({ results: await unpacked(results), rows: await unpacked(rows) });
}

/**
 * @param {PageData} data
 * @returns {Source}
 */
function packedSource(data) {
  const held = new Set(data.held);
  /** @type {Promise<string[]> | undefined} */
  let lines;
  return {
    follow: followEmbedded(data),
    holds: (number) => held.has(number),
    heldCount: held.size,
    playedCase: async (number) => caseAmong(await (lines ??= unpackedLines(data.cases ?? "")), number),
  };
}

/**
 * A page in a folder may not fetch, so each file is a script that leaves its cases on its own element.
 * @param {PageData} data
 * @returns {Source}
 */
function filesSource(data) {
  /** @type {(index: number) => Promise<string>} */
  const load = (index) => new Promise((resolve) => {
    const script = html("script", { src: `cases/${index}.js` });
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => {
        script.remove();
        resolve(script.dataset.cases ?? "");
      });
    }
    document.head.append(script);
  });
  return {
    follow: followEmbedded(data),
    holds: () => true,
    async playedCase(number) {
      if (number < 1) return undefined;
      const packed = await load(Math.floor((number - 1) / (data.casesPerFile ?? 1)));
      return packed ? caseAmong(await unpackedLines(packed), number) : undefined;
    },
  };
}

/**
 * @param {string} path
 * @param {string} method
 * @returns {Promise<any>} Nothing, if there is no such thing.
 */
export async function askServer(path, method = "GET") {
  const response = await fetch(path, { method }).catch(() => {
    throw new Error("beamref view has stopped. Start it again, and this page goes on.");
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) ?? undefined;
}

/**
 * Calls `ask` again and again, at once whenever it returns true. Otherwise it rests for longer than it worked, since
 * sorting a million rows anew would take a core from the run.
 * @param {() => Promise<boolean>} ask
 * @param {(problem: string) => void} complain
 */
export async function poll(ask, complain) {
  const start = performance.now();
  const hasMore = await ask().catch((error) => complain(error.message));
  setTimeout(() => poll(ask, complain), hasMore ? 0 : Math.max(POLL_INTERVAL, performance.now() - start));
}

/** @returns {Source} */
function serverSource() {
  let seen = "";
  return {
    follow: (tell) => poll(async () => {
      const news = await askServer(`news?seen=${seen}`);
      seen = news.seen;
      tell(news);
      return news.hasMore;
    }, (status) => tell({ status })),
    holds: () => true,
    playedCase: (number) => askServer(`cases/${number}`),
    analyse: (number) => askServer(`cases/${number}`, "POST"),
  };
}

/** @param {PageData} data */
export function sourceOf(data) {
  if (data.source === "server") return serverSource();
  return data.source === "files" ? filesSource(data) : packedSource(data);
}
