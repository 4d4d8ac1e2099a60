// The catalogue's `js-` messages, which the server puts into every page.

/** @type {Record<string, string>} */
const patterns = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * The message `js-ID` in the page's language.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  const pattern = patterns[`js-${id}`];
  if (pattern === undefined) throw new Error(`the catalogue has no js-${id}`);
  return pattern.replace(/\{\s*\$([\w-]+)\s*\}/g, (_, name) => String(values[name]));
}
