// The reader's place is kept in the address, so that reload, Back and a copied link all return to it.

/** @typedef {Record<string, string | number | undefined>} Place */

// These choose and order the cases, and go along from the table to a case and back.
export const LIST_CHOICES = ["tier", "result", "bot", "vs", "sort"];

export function placeInAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {string} name */
export function numberInAddress(name) {
  const text = placeInAddress()[name] ?? "";
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** @param {Place} place */
export function linkTo(place) {
  const parts = Object.entries(place).filter(([, value]) => value !== undefined && value !== "");
  return `#${new URLSearchParams(parts.map(([name, value]) => [name, String(value)]))}`;
}

export function listChoices() {
  const place = placeInAddress();
  return Object.fromEntries(LIST_CHOICES.map((name) => [name, place[name] ?? ""]));
}

/**
 * @param {number} number
 * @param {number} [turn]
 */
export function caseLink(number, turn) {
  return linkTo({ case: number, turn: turn || undefined, ...listChoices() });
}

export function resultsLink() {
  return linkTo(listChoices());
}

/** @param {Place} changes */
export function amendAddress(changes) {
  history.replaceState(null, "", linkTo({ ...placeInAddress(), ...changes }));
}

/**
 * What is the reader's own, and no part of a link. A browser may refuse all storage.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {string} [value] Stored, if it is given.
 */
export function remembered(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name);
  } catch {
    return null;
  }
}
