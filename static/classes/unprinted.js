// The server keeps no card that could be shown again, so this tab holds new ones until they are printed.

import { classPath } from "./class.js";

/** @typedef {{id: string, label: string, card: string | null, link: string, qr: import("./qr.js").Qr}} Card */

const key = () => `cards:${classPath()}`;

/** @returns {Card[]} */
export const unprinted = () => JSON.parse(sessionStorage.getItem(key()) ?? "[]");

export const forgetCards = () => sessionStorage.removeItem(key());

/**
 * Adds new cards to those that wait, and goes to the page that prints them.
 * @param {Card[]} cards
 */
export function handOut(cards) {
  const earlier = unprinted().filter((old) => cards.every((card) => card.id !== old.id));
  sessionStorage.setItem(key(), JSON.stringify([...earlier, ...cards.filter((card) => card.card)]));
  location.assign(`${classPath()}/cards`);
}
