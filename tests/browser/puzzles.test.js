import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  api,
  assertAccessible,
  assertInView,
  button,
  LAPTOP,
  PHONE,
  pieceOn,
  ready,
  shows,
  useSite,
} from "./harness.js";
import { answer } from "./learner.js";

const { visit } = useSite();

const rows = [1, 2, 3, 4, 5].flatMap((moves) =>
  readFileSync(new URL(`../../puzzles/mate-in-${moves}.csv`, import.meta.url), "utf8").split("\n"),
);

/** Does what brings up a new puzzle, and gives its attempt with the solver's moves. */
async function nextPuzzle(page, act) {
  const [response] = await Promise.all([page.waitForResponse("**/attempts"), act()]);
  const attempt = await response.json();
  const row = rows.find((row) => row.startsWith(attempt.exercise.slice("puzzle/".length)));
  const line = row.split(",")[2].split(" ");
  await page.locator(`.board[data-busy]`).waitFor();
  return { ...attempt, moves: line.filter((_, index) => index % 2 === 1) };
}

async function solve(page, { moves }) {
  const verdicts = [];
  for (const move of moves) verdicts.push(await answer(page, { move }));
  assert.equal(verdicts.at(-1), "solved");
}

async function miss(page, { dots, moves }) {
  const legal = Object.entries(dots).flatMap(([from, targets]) => targets.map((to) => from + to));
  const move = legal.find((move) => move !== moves[0] && !/^.[27].[18]$/.test(move));
  assert.equal(await answer(page, { move }), "wrong");
}

const follow = (page, name) => () => page.getByRole("link", { name }).click();
const press = (page, name) => () => button(page, name).click();

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`a child solves, misses and sees the progress, on a ${name}`, async (t) => {
    const page = await visit(t, "/puzzles", device);
    await assertAccessible(page);
    await solve(page, await nextPuzzle(page, follow(page, "Right for me")));
    await page.locator("#change.good").waitFor();
    await assertInView(page, page.locator(".board"));
    await assertInView(page, button(page, "Next puzzle"));
    await assertAccessible(page);
    const second = await nextPuzzle(page, press(page, "Next puzzle"));
    await miss(page, second);
    await page.locator("#change.bad").waitFor();
    await page.reload();
    await solve(page, second);
    await page.goto("/puzzles/progress");
    await shows(page, /Your rating went from 750 to \d+ in 2 puzzles/);
    await assertAccessible(page);
  });
}

test("a pattern is named, and its solution can be replayed", async (t) => {
  const page = await visit(t, "/puzzles");
  const puzzle = await nextPuzzle(page, () => page.goto("/puzzles/solve?theme=smotheredMate&mate_in=2"));
  await solve(page, puzzle);
  await shows(page, "This is a smothered mate");
  const last = puzzle.moves[1].slice(2, 4);
  const knight = await pieceOn(page, last);
  await page.locator(".replay .moves button").first().click();
  assert.notEqual(await pieceOn(page, last), knight);
  await button(page, "Replay").click();
  await page.locator(".replay .moves li:last-child [aria-current]").waitFor();
  await ready(page);
  assert.equal(await pieceOn(page, last), knight);
});

test("the puzzle of the day ends with a word about tomorrow", async (t) => {
  const page = await visit(t, "/puzzles");
  await solve(page, await nextPuzzle(page, follow(page, "Puzzle of the day")));
  await button(page, "Next puzzle").click();
  await shows(page, "a new one tomorrow");
});

test("a streak ends at the first miss, which can be tried again", async (t) => {
  const page = await visit(t, "/puzzles/streak");
  await assertAccessible(page);
  const first = await nextPuzzle(page, press(page, "Start"));
  const second = await nextPuzzle(page, () => solve(page, first));
  await assertAccessible(page);
  await miss(page, second);
  await button(page, "See my result").click();
  await shows(page, "A new record! Puzzles solved: 1");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Puzzle 2: missed" }).click();
  await page.waitForURL(`**/puzzles/solve#${second.exercise}`);
  await solve(page, second);
});

test("a rush goes on after a miss and a reload, whatever the page's clock says", async (t) => {
  const page = await visit(t, "/puzzles/rush", PHONE);
  const first = await nextPuzzle(page, press(page, "Start"));
  const second = await nextPuzzle(page, () => miss(page, first));
  await page.getByRole("img", { name: "Lives left: 2" }).waitFor();
  assert.equal((await nextPuzzle(page, () => page.reload())).exercise, second.exercise);
  await nextPuzzle(page, () => page.clock.setSystemTime(Date.now() + 600_000));
  assert.match(await page.locator("#clock").textContent(), /^2:\d\d$/);
  await assertInView(page, page.locator("#clock"));
  assert.equal((await api(page, "GET", "/puzzles/sprint")).exercise, second.exercise);
});
