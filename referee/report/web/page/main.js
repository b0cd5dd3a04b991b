// Shows the view that the address names, and passes it the keys and the news.
import { createAbsentCaseView, createNoticeView } from "./absent_view.js";
import { numberInAddress, remembered, resultsLink } from "./address.js";
import { createCaseList } from "./case_list.js";
import { createCaseView } from "./case_view.js";
import { VIEWS } from "./data.js";
import { byId, fill } from "./dom.js";
import { createResultsView } from "./results_view.js";
import { runsView } from "./runs_view.js";
import { sourceOf } from "./sources.js";
/** @import { Page, PageData, View } from "./data.js" */

/**
 * Whether the key belongs to the browser, or to the control that the keyboard has reached. Many keyboards type a
 * bracket with AltGr, which arrives as Ctrl and Alt, or with a Mac's Option.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  if (metaKey || (altKey ? !/^[^\w ]$/.test(key) : ctrlKey)) return true;
  return (target instanceof HTMLSelectElement && key !== "Escape") || (key === " " && target instanceof HTMLButtonElement);
}

function startTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = remembered("localStorage", "beamref theme") ?? "";
  byId("theme").addEventListener("click", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    remembered("localStorage", "beamref theme", dataset.theme);
  });
}

/** @param {string} status */
function showStatus(status) {
  fill(byId("status"), status).hidden = status === "";
}

/** @param {PageData} data */
async function showRun(data) {
  /** @type {Page} */
  const page = { run: data.run, list: createCaseList(), source: sourceOf(data) };
  const onlyCase = data.source === "packed" && !data.results ? data.held?.[0] : undefined;
  /** @type {View | undefined} */
  let view;
  /** @type {number | undefined} */
  let shownCase;
  let routes = 0;

  /** @param {number | undefined} number */
  async function viewInAddress(number) {
    if (number !== undefined) {
      const played = await page.source.playedCase(number);
      return () => (played ? createCaseView(page, played, route) : createAbsentCaseView(page, number));
    }
    const name = Object.keys(VIEWS).find((other) => numberInAddress(other) !== undefined);
    return () => (name ? VIEWS[name](page, numberInAddress(name) ?? 0) : createResultsView(page, shownCase));
  }

  function showTitle() {
    fill(byId("run-title"), page.run.title);
    byId("live").hidden = !page.isLive;
    document.title = shownCase === undefined ? page.run.title : `Case ${shownCase} · ${page.run.title}`;
  }

  async function route() {
    const ticket = ++routes;
    view?.leave?.();
    const number = numberInAddress("case") ?? onlyCase;
    const create = await viewInAddress(number).catch((error) =>
      () => createNoticeView(page, `Case ${number} cannot be shown`, error.message));
    if (ticket !== routes) return;
    view = create();
    shownCase = number;
    fill(byId("view"), view.element);
    showTitle();
    scrollTo(0, 0);
    view.enter?.();
    document.body.classList.add("navigated");
  }

  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  /** @type {NonNullable<View["keys"]>} */
  const commonKeys = { "?": () => help.showModal(), escape: () => onlyCase ?? location.assign(resultsLink()) };
  addEventListener("keydown", (event) => {
    const action = { ...commonKeys, ...view?.keys }[event.key.toLowerCase()];
    if (!action || help.open || isTaken(event)) return;
    event.preventDefault();
    action(event);
  });
  byId("show-help").addEventListener("click", () => help.showModal());

  const firstNews = page.source.follow(({ run, results, rows, firstRow = 0, status = "", isLive = false }) => {
    const hasNewBots = run !== undefined && run.bots.join("\n") !== page.run.bots.join("\n");
    const hasChanged = results !== undefined || rows !== undefined || isLive !== page.isLive;
    Object.assign(page, { run: run ?? page.run, results: results ?? page.results, isLive });
    if (rows) page.list.add(rows, firstRow);
    showStatus(status);
    showTitle();
    if (view && hasNewBots) route();
    else if (hasChanged) view?.refresh?.();
  });
  // A served case need not wait for the list of all the others.
  if (data.source !== "server" || numberInAddress("case") === undefined) await firstNews;
  addEventListener("hashchange", route);
  await route();
}

export function startPage() {
  /** @type {PageData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  startTheme();
  history.scrollRestoration = "manual";
  // After a click the keys go on steering the game, and Space does not press that button again.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
  byId("all-runs").hidden = data.source !== "server" || location.pathname === "/";
  byId("show-help").hidden = data.source === "runs";
  if (data.source === "runs") fill(byId("view"), runsView(showStatus));
  else showRun(data);
}
