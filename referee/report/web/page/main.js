// Shows the view that the address names, and passes it the keys.
import { createAbsentCaseView, createCaseView } from "./case_view.js";
import { byId, fill } from "./dom.js";
import { createResultsView } from "./results_view.js";
/** @import { View } from "./case_view.js" */
/** @import { PageData } from "./data.js" */

/** @param {string} name */
function numberInAddress(name) {
  const number = Number(new URLSearchParams(location.hash.slice(1)).get(name));
  return Number.isSafeInteger(number) && number > 0 ? number : 0;
}

/**
 * Whether the key belongs to the browser, or to the control that the keyboard has reached.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  return target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

export function startPage() {
  /** @type {PageData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  // Made once, so that its order and filters outlast a look at a case.
  const results = data.results && createResultsView(data, data.results);
  let resultsScroll = 0;
  /** @type {View | undefined} */
  let view;

  function route() {
    if (view && view === results) resultsScroll = scrollY;
    view?.leave?.();
    const number = numberInAddress("case") || (results ? 0 : data.cases[0].number);
    const played = data.cases.find((embedded) => embedded.number === number);
    if (played) view = createCaseView(data, played, numberInAddress("turn"));
    else view = number === 0 && results ? results : createAbsentCaseView(data, number);
    fill(byId("view"), view.element);
    document.title = number > 0 ? `Case ${number} · ${data.run.title}` : data.run.title;
    scrollTo(0, view === results ? resultsScroll : 0);
  }

  /** @type {NonNullable<View["keys"]>} */
  const commonKeys = { "?": () => help.showModal(), escape: () => results && location.assign("#") };
  addEventListener("keydown", (event) => {
    const action = { ...commonKeys, ...view?.keys }[event.key.toLowerCase()];
    if (!action || help.open || isTaken(event)) return;
    event.preventDefault();
    action(event);
  });
  // After a click the keys go on steering the game, and Space does not press that button again.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
  addEventListener("hashchange", route);
  byId("show-help").addEventListener("click", () => help.showModal());
  byId("theme").addEventListener("click", switchTheme);
  history.scrollRestoration = "manual";
  fill(byId("run-title"), data.run.title);
  route();
}
