// The runs that `beamref view` serves, newest first.
import { card, fill, html } from "./dom.js";
import { askServer, poll } from "./sources.js";
/** @typedef {{link: string, folder: string, title: string, changed: number, isLive: boolean}} ListedRun */

/** @param {ListedRun} run */
function runItem({ link, folder, title, changed, isLive }) {
  const when = new Date(1000 * changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html("li", {}, html("a", { href: link }, html("b", {}, folder), html("span", {}, title),
    isLive ? html("span", { class: "live" }, "Being played") : html("span", { class: "muted" }, when)));
}

/** @param {(status: string) => void} showStatus */
export function runsView(showStatus) {
  const items = html("ul", { class: "runs" });
  let shown = "";
  poll(async () => {
    /** @type {ListedRun[]} */
    const runs = await askServer("runs");
    showStatus(runs.length > 0 ? "" : "There is no run in this folder yet. One that you start will appear here.");
    const listing = JSON.stringify(runs.map((run) => (run.isLive ? run.link : run)));
    if (listing !== shown) fill(items, ...runs.map(runItem));
    shown = listing;
    return false;
  }, showStatus);
  return card("Runs", items);
}
