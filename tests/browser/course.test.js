import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { api, button, LAPTOP, PHONE, shows, useSite } from "./harness.js";
import { finger, finishLesson, keyboard, mouse } from "./learner.js";

const { server, visit } = useSite();
const stars = async (page) => Object.values((await api(page, "GET", "/progress")).solved);

for (const [lesson, how, by, device] of [
  ["rook", "by dragging with a mouse", mouse, LAPTOP],
  ["pawn", "by tapping on a phone", finger, PHONE],
  ["castling", "by keyboard alone", keyboard, LAPTOP],
]) {
  test(`the ${lesson} lesson is finished ${how}, with every star`, async (t) => {
    const page = await visit(t, `/lessons/${lesson}`, device);
    const exercises = await finishLesson(page, lesson, by);
    await shows(page, `${exercises * 3} of ${exercises * 3} stars`);
    assert.deepEqual(await stars(page), Array(exercises).fill(3));
  });
}

test("the map leads a newcomer on, keeps the stars over a restart, and a lesson can be reset", async (t) => {
  const page = await visit(t, "/");
  await page.getByRole("link", { name: /^Start: / }).click();
  await page.waitForURL("**/lessons/board#1");
  const exercises = await finishLesson(page, "board");

  await server.stop();
  await server.start();
  await page.goto("/");
  await shows(page, "Continue: The rook");
  await shows(page, `${exercises * 3} stars`);

  await page.goto("/lessons/board#finish");
  await button(page, "Start this lesson over").click();
  await button(page, "Start over").click();
  await page.waitForURL("**/lessons/board#1");
  assert.deepEqual(await stars(page), []);
});

// It takes minutes, and `ratsu check` has proved the exercises, so it runs only on request.
if (process.env.RATSU_EVERY_LESSON) {
  const files = readdirSync(new URL("../../lessons", import.meta.url)).filter((name) => name.endsWith(".md"));
  for (const lesson of files.map((name) => name.slice(0, -3))) {
    test(`${lesson} can be finished`, async (t) => {
      const page = await visit(t, `/lessons/${lesson}`);
      const exercises = await finishLesson(page, lesson);
      assert.deepEqual(await stars(page), Array(exercises).fill(3));
    });
  }
}
