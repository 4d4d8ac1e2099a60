import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertInView, button, LAPTOP, move, PHONE, ready, useSite } from "./harness.js";
import { answer, openExercise, solutionsOf } from "./learner.js";

const { server, visit } = useSite();

for (const [screen, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${screen}, a lesson is accessible and needs no scroll`, async (t) => {
    const page = await visit(t, "/lessons/rook", device);
    await assertInView(page, page.locator(".diagram:visible"));
    await assertInView(page, button(page, "Next"));
    await page.getByRole("img", { name: "A chessboard. White rook on d4. Green crosses: d1, d2," }).waitFor();
    await assertAccessible(page);

    await openExercise(page, "one-star");
    for (const [played, then] of [
      ["a1c3", "Hint"],
      ["a1a6", "Next"],
    ]) {
      await answer(page, { move: played });
      await ready(page);
      for (const part of [".board", ".panel .feedback"]) await assertInView(page, page.locator(part));
      await assertInView(page, button(page, then));
      await assertAccessible(page);
    }
    await openExercise(page, "jump");
    await assertAccessible(page);

    for (const path of ["/lessons/rook#finish", "/", "/account", "/sign-in", "/setup", "/lessons/none"]) {
      await page.goto(path);
      await assertAccessible(page);
    }
  });

  test(`on a ${screen}, every choice of a question is in sight`, async (t) => {
    const page = await visit(t, "/lessons/castling", device);
    const questions = [...solutionsOf("castling")].filter(([, [first]]) => first.choice);
    assert.ok(questions.length > 0);
    for (const [exercise] of questions) {
      await openExercise(page, exercise.split("/").pop());
      await assertInView(page, page.locator(".choices"));
    }
  });

  test(`on a ${screen}, a long verdict hides neither a choice nor the stars`, async (t) => {
    const page = await visit(t, "/lessons/castling", { ...device, locale: "et" });
    await openExercise(page, "crossing");
    await answer(page, { choice: "castle-right-lost" });
    await page.locator(".choices .bad").waitFor();
    await assertAccessible(page);
    for (const part of [".board", ".feedback.bad", ".choices"]) await assertInView(page, page.locator(part));

    await page.goto("/lessons/mate-in-one");
    await openExercise(page, "back-rank");
    await answer(page, solutionsOf("mate-in-one").get("lesson/mate-in-one/back-rank")[0]);
    await page.locator(".tally .stars").waitFor();
    await assertAccessible(page);
    const stars = await page.locator(".tally .stars").boundingBox();
    assert.ok(stars.y + stars.height <= (await page.locator(".panel .actions").boundingBox()).y);
    await assertInView(page, page.locator(".panel .actions"));

    await page.goto("/sign-in");
    await assertInView(page, page.locator("form .primary"));
  });

  test(`on a ${screen}, the free board is accessible and needs no scroll`, async (t) => {
    const page = await visit(t, "/board?fen=1r5k/P7/8/8/8/8/8/K7", device);
    await move(page, "a7b8");
    await assertInView(page, page.getByRole("dialog"));
    await assertAccessible(page);
    await button(page, "Queen").click();
    await ready(page);
    await assertInView(page, page.locator("#board"));
    await assertAccessible(page);
    await button(page, "Set up pieces").click();
    await page.locator("#palette").waitFor();
    for (const part of ["#editor-board", "#palette"]) await assertInView(page, page.locator(part));
    await assertAccessible(page);
  });
}

test("the theme follows the system until it is switched, and the choice is kept", async (t) => {
  const page = await visit(t, "/", { ...LAPTOP, colorScheme: "dark" });
  const theme = () => page.locator("html").getAttribute("data-theme");
  assert.equal(await theme(), "dark");
  await button(page, "Dark colours").click();
  await page.reload();
  assert.equal(await theme(), "light");
});

test("a lesson's first load is under 100 KB, all from this server", async (t) => {
  const page = await visit(t, "about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto("/lessons/castling");
  await page.locator(".steps [data-exercise]").first().click();
  await ready(page);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
  t.diagnostic(`${bytes} bytes in ${requests.length} responses, with their headers`);
  assert.ok(bytes < 100_000, `${bytes} bytes`);
  assert.deepEqual(
    requests.map((request) => request.url()).filter((url) => !url.startsWith(server.url)),
    [],
  );
});
