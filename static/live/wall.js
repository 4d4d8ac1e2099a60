// The teacher's wall: every pupil's board, the tally as it grows, and the games' results.

import { Board } from "../board/board.js";
import { find, html, setAttributes } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { steer } from "./controls.js";
import { showAnswers, verdictTag, write } from "./stage.js";

/**
 * @typedef {object} Tile
 * @property {string} id
 * @property {string} name
 * @property {boolean} present
 * @property {string | null} answer
 * @property {import("../player/attempt.js").Verdict | null} verdict
 * @property {{fen: string, side: "white" | "black", status: string, tone: string, game: string | null} | null} board
 *
 * @typedef {{id: string, white: string, black: string, result: string, winner: string | null}} Result
 * @typedef {{tally: import("./stage.js").Answers | null, tiles: Tile[], results: Result[]}} Wall
 */

const EMPTY = { fen: "8/8/8/8/8/8/8/8 w - - 0 1" };
const list = find("#tiles", HTMLElement);
const results = find("#results", HTMLTableElement);
/** @type {Map<string, ReturnType<typeof makeTile>>} */
const tiles = new Map();

/** @param {string} name */
function makeTile(name) {
  const board = new Board(html("div"), { thumbnail: name });
  const [label, status] = [html("a"), html("p", { class: "row" })];
  return {
    element: html("li", { class: "tile" }, label, board.element, status),
    board,
    label,
    status,
    shown: "",
  };
}

/** @param {Tile} pupil @param {boolean} isRunning */
function showTile(pupil, isRunning) {
  const tile = tiles.get(pupil.id) ?? makeTile(pupil.name);
  tiles.set(pupil.id, tile);
  const state = JSON.stringify([pupil, isRunning]);
  if (state === tile.shown) return tile.element;
  tile.shown = state;
  const { name, board, answer, verdict } = pupil;
  const isAbsent = isRunning && !pupil.present;
  tile.element.classList.toggle("absent", isAbsent);
  setAttributes(tile.label, { href: board?.game && `/play/${board.game}` }).textContent = name;
  tile.board.orientation = board?.side ?? "white";
  tile.board.show(board ?? EMPTY);
  const words = isAbsent ? t("live--absent") : (board?.status ?? t("live--waiting"));
  const status = html("span", { class: `tag ${isAbsent ? "" : (board?.tone ?? "")}` }, words);
  const isDone = board?.tone === "good" && verdict && verdict !== "solved";
  tile.status.replaceChildren(
    ...(answer ? [answer, verdict ? verdictTag(verdict) : "", isDone ? status : ""] : [status]),
  );
  return tile.element;
}

/** @param {Result} game */
function resultRow(game) {
  const player = (/** @type {"white" | "black"} */ side) =>
    html("td", {}, html(game.winner === side ? "strong" : "span", {}, game[side]));
  const result = html("td", {}, html("a", { href: `/play/${game.id}` }, game.result));
  return html("tr", {}, player("white"), player("black"), result);
}

steer("/wall", (/** @type {Wall & import("./controls.js").Lesson} */ wall) => {
  const { stage } = wall;
  write("#now", wall.errand ?? stage?.task?.prompt ?? stage?.title ?? t("live--not-started"));
  showAnswers(find("#tally", HTMLElement), wall.tally);
  const elements = wall.tiles.map((pupil) => showTile(pupil, !!stage));
  const isSame =
    list.children.length === elements.length && elements.every((tile, at) => tile === list.children[at]);
  if (!isSame) list.replaceChildren(...elements);
  // Rows that are made anew would slip from under the mouse.
  const games = JSON.stringify(wall.results);
  if (games !== results.dataset.shown) results.tBodies[0]?.replaceChildren(...wall.results.map(resultRow));
  setAttributes(results, { "data-shown": games, hidden: wall.results.length === 0 });
});
