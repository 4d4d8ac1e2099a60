import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, PHONE, shows, useSite } from "./harness.js";
import { solutionsOf } from "./learner.js";

const { visit } = useSite();

test("the rulebook has the lessons' own rules, and leads to practice and to a game", async (t) => {
  const page = await visit(t, "/rules", PHONE);
  for (const lesson of ["board", "castling", "en-passant", "stalemate", "fifty-moves"]) {
    assert.ok((await page.locator(`#${lesson} .diagram`).count()) > 0, lesson);
    assert.equal(await page.locator(`#${lesson} a[href="/lessons/${lesson}"]`).count(), 1);
  }
  await page.locator("main a[href='/play']").first().waitFor();
  await assertAccessible(page);
});

test("a chapter's certificate is earned by its test", async (t) => {
  const page = await visit(t, "/certificates/pieces");
  await shows(page, "Your certificate is waiting");
  for (const [exercise, solution] of solutionsOf("pieces-test")) {
    const { id } = await api(page, "POST", "/attempts", { exercise });
    for (const answer of solution) await api(page, "POST", `/attempts/${id}/answers`, answer);
  }
  await page.goto("/");
  await page.getByRole("link", { name: "Get your certificate" }).click();
  await shows(page, "has passed the test of the chapter");
  await assertAccessible(page);
});
