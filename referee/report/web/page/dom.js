// Makes elements. Strings always become text nodes, so nothing that a bot wrote can become markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Replaces the children, leaving out the false and the empty ones.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** @param {string} id One that page.html has. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child} content
 * @param {() => void} onClick
 * @param {Attributes} attributes
 */
export function button(content, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * @param {string} label
 * @param {string[][]} choices Each a value and its text.
 * @param {(value: string) => void} onChange
 */
export function menu(label, choices, onChange) {
  const options = choices.map(([value, text]) => html("option", { value }, text));
  const element = html("select", { "aria-label": label }, ...options);
  // After a choice with the mouse, the keys go back to the page.
  let byPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    element.addEventListener(type, () => (byPointer = type === "pointerdown"));
  }
  element.addEventListener("change", () => {
    if (byPointer) element.blur();
    onChange(element.value);
  });
  return element;
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/** @param {number} count */
export function withCommas(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number} value
 * @param {number} digits
 */
export function signed(value, digits) {
  return value.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: digits });
}

/** @param {string} message */
export function toast(message) {
  const element = fill(byId("toast"), message);
  for (const fading of element.getAnimations()) fading.cancel();
  element.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 4000);
}

/**
 * @param {string} text
 * @param {string} what Such as "the link".
 */
export async function copyText(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}.`);
  } catch {
    toast("The browser refused the clipboard. Open the page as a file, or over https.");
  }
}

/** @param {string} command */
export function commandLine(command) {
  const copy = button("Copy", () => copyText(command, "the command"));
  return html("p", { class: "command" }, html("code", {}, command), copy);
}
