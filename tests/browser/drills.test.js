import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, assertInView, button, PHONE, ready, shows, useSite } from "./harness.js";
import { answer } from "./learner.js";

const { visit } = useSite();

const exerciseOn = (page) =>
  page.evaluate(() => {
    const drill = `drill/${document.querySelector("#drill").dataset.kind}`;
    return `${drill}/${JSON.parse(sessionStorage.getItem(drill)).seed}`;
  });

/** Learns the answer from the hints of another attempt, so that the page's own stays clean. */
async function solve(page) {
  await ready(page);
  const { id } = await api(page, "POST", "/attempts", { exercise: await exerciseOn(page) });
  let hint = {};
  while (!hint.answer) hint = await api(page, "POST", `/attempts/${id}/hint`, {});
  assert.equal(await answer(page, hint.answer), "solved");
}

async function goOn(page) {
  await button(page, "Next").click();
  await button(page, "Hint").waitFor();
}

test("every drill can be reached from the list and solved on a phone", async (t) => {
  const page = await visit(t, "/drills", PHONE);
  await assertAccessible(page);
  const paths = await page.locator(".drill").evaluateAll((cards) => cards.map((card) => card.pathname));
  assert.equal(paths.length, 9);
  for (const path of paths) {
    await page.goto(path);
    await ready(page);
    await assertInView(page, page.getByRole("grid"));
    await solve(page);
    await shows(page, "Right first time: 1 of 1");
    await assertInView(page, page.locator("#score"));
  }
  await assertAccessible(page);
});

test("the tally counts a streak, survives a reload, and gives no point after a hint", async (t) => {
  const page = await visit(t, "/drills/pins");
  for (let solved = 0; solved < 3; solved++) {
    await solve(page);
    await goOn(page);
  }
  await shows(page, "3 in a row!");
  await button(page, "Hint").click();
  await page.locator("#streak").waitFor({ state: "hidden" });
  const before = await exerciseOn(page);
  await page.reload();
  await solve(page);
  assert.equal(await exerciseOn(page), before);
  await shows(page, "Right first time: 3 of 4");
});

test("castling's six choices leave room for the way on", async (t) => {
  const page = await visit(t, "/drills/castling");
  for (let solved = 0; solved < 5; solved++) {
    await solve(page);
    await assertInView(page, button(page, "Next"));
    await goOn(page);
  }
});

test("neighbours get different positions", async (t) => {
  const [one, other] = [await visit(t, "/drills/castling"), await visit(t, "/drills/castling")];
  await Promise.all([ready(one), ready(other)]);
  assert.notEqual(await exerciseOn(one), await exerciseOn(other));
});
