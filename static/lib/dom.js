// Small helpers for making and finding elements. Text always goes in as text, never as HTML.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes; `false`, `null` and `undefined` remove one.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Node} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} href @param {string} className */
const symbol = (href, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href }));

/** @param {string} name A symbol of icons.svg. */
export const icon = (name, className = "icon") => symbol(`/static/icons.svg#${name}`, className);

/** @param {string} piece A symbol of pieces.svg, such as `wN`. */
export const pieceImage = (piece) => symbol(`/static/pieces.svg#${piece}`, "piece-image");

/**
 * @param {{label: string, icon?: string, class?: string}} look
 * @param {(event: MouseEvent) => unknown} onClick
 */
export function button(look, onClick) {
  const element = html("button", { type: "button", class: `button ${look.class ?? ""}` });
  if (look.icon) element.append(icon(look.icon));
  element.append(html("span", {}, look.label));
  element.addEventListener("click", onClick);
  return element;
}

/**
 * The element that the page's template must hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`no ${type.name} matches ${selector}`);
  return element;
}

/** @param {string} selector @param {ParentNode} [root] */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {string} selector @param {() => unknown} handler */
export function onClick(selector, handler) {
  for (const element of findAll(selector)) element.addEventListener("click", handler);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
