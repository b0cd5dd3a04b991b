// What stands in for a case whose games cannot be shown.
import { resultsLink } from "./address.js";
import { commandFor } from "./data.js";
import { card, commandLine, html } from "./dom.js";
/** @import { Page, View } from "./data.js" */

/**
 * @param {Page} page
 * @param {string} title
 * @param {import("./dom.js").Child[]} advice
 * @returns {View}
 */
export function createNoticeView(page, title, ...advice) {
  const back = page.list.rows() && html("a", { class: "button", href: resultsLink() }, "← Results");
  return { element: html("div", { class: "absent" }, card(title, ...advice, back)) };
}

/**
 * @param {Page} page
 * @param {number} number
 */
export function createAbsentCaseView(page, number) {
  const { run, results, list, source } = page;
  if (!results && !source.analyse) {
    return createNoticeView(page, `Case ${number} is not on this page`, html("p", {}, "It holds one case alone."));
  }
  const isListed = list.rowOf(number) >= 0;
  if (!results || !(isListed || (number > list.wholeUntil() && number <= results.lastCase))) {
    const when = source.analyse ? "has not been played" : "had not been played when this page was written";
    return createNoticeView(page, results?.finished ? `This run has no case ${number}` : `Case ${number} ${when}`);
  }
  const ways = Object.entries({
    "To watch it, and every other:": commandFor(run, "view"),
    "To make a page for it:": commandFor(run, "replay", number, `--html case-${number}.html`),
    "To step through it in the terminal:": commandFor(run, "replay", number),
  });
  const isSurelyPlayed = isListed || results.caseCount === results.lastCase;
  return createNoticeView(page, `Case ${number} is not on this page`,
    !isSurelyPlayed && html("p", {}, "The run's numbers have gaps, so it may never have been played."),
    ...ways.flatMap(([words, command]) => (command ? [html("p", {}, words), commandLine(command)] : [])));
}
