// A learner who knows the answers, from `ratsu check`, and gives them by mouse, finger or keyboard.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { button, RATSU, ready, square } from "./harness.js";

/** Each exercise's answers, by its id. */
export function solutionsOf(lesson) {
  const file = fileURLToPath(new URL(`../../lessons/${lesson}.md`, import.meta.url));
  const lines = execFileSync(RATSU, ["check", file, "--json"], { encoding: "utf8", stdio: "pipe" });
  const proofs = lines.trim().split("\n").map(JSON.parse);
  return new Map(proofs.map(({ exercise, solution }) => [exercise, solution]));
}

/** A way of giving input: `press` a button, `pick` a square, `carry` a piece. */
export const mouse = {
  press: (_page, target) => target.click(),
  pick: (page, name) => square(page, name).click(),
  carry: (page, from, to) => square(page, from).dragTo(square(page, to)),
};

export const finger = {
  press: (_page, target) => target.tap(),
  pick: (page, name) => square(page, name).tap(),
  async carry(page, from, to) {
    await this.pick(page, from);
    await this.pick(page, to);
  },
};

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target}`);
}

export const keyboard = {
  async press(page, target) {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  },
  async pick(page, name) {
    await tabTo(page, page.getByRole("grid"));
    const [from, to] = [await page.locator(":focus").boundingBox(), await square(page, name).boundingBox()];
    for (const [axis, less, more] of [
      ["x", "ArrowLeft", "ArrowRight"],
      ["y", "ArrowUp", "ArrowDown"],
    ]) {
      const steps = Math.round((to[axis] - from[axis]) / to.width);
      for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
  },
  carry: finger.carry,
};

/** Gives one answer to the exercise on the page, and returns the server's verdict. */
export async function answer(page, { move, squares, choice }, by = mouse) {
  await ready(page);
  const response = page.waitForResponse("**/answers");
  if (move) await by.carry(page, move.slice(0, 2), move.slice(2, 4));
  if (move?.[4]) await by.press(page, page.locator(`.promotion [value=${move[4]}]`));
  for (const name of squares ?? []) await by.pick(page, name);
  if (squares) await by.press(page, button(page, "Done"));
  if (choice) await by.press(page, page.locator(`[data-choice="${choice}"]`));
  return (await (await response).json()).verdict;
}

/** Goes from a lesson's first step to its finish, and returns how many exercises it had. */
export async function finishLesson(page, lesson, by = mouse, atEachStep = async () => {}) {
  const solutions = solutionsOf(lesson);
  const steps = await page.locator(".steps a:not(.steps-end)").count();
  for (let number = 1; number <= steps; number++) {
    const step = page.locator(`.steps [href="#${number}"][aria-current]`);
    const verdicts = [];
    for (const given of solutions.get(await step.getAttribute("data-exercise")) ?? []) {
      verdicts.push(await answer(page, given, by));
    }
    assert.equal(verdicts.at(-1) ?? "solved", "solved", `${lesson}, step ${number}`);
    await button(page, "Next").waitFor();
    await atEachStep(number);
    await by.press(page, button(page, "Next"));
  }
  await page.getByRole("heading", { name: "You did it!" }).waitFor();
  return solutions.size;
}

/** Opens the step of the page's lesson that holds this exercise. */
export async function openExercise(page, id) {
  const step = page.locator(`.steps [data-exercise$="/${id}"]`);
  await step.click();
  await step.and(page.locator("[aria-current]")).waitFor();
  await ready(page);
}
