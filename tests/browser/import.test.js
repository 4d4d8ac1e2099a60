import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, assertInView, button, LAPTOP, PHONE, shows, useSite } from "./harness.js";

const { server, visit } = useSite();
const TEACHER = { name: "Teacher", password: "knights-jump" };
let administrator;

async function importPage(t, device = LAPTOP) {
  const page = await visit(t, "/", device);
  administrator ??= server
    .printed(/setup\?token=(\S+)/)
    .then((token) => api(page, "POST", "/setup", { token, ...TEACHER }));
  await administrator;
  await api(page, "POST", "/session", TEACHER);
  await page.goto("/import");
  return page;
}

const choose = (page, text) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a pasted list is imported, and its bad line is named as text", async (t) => {
  const page = await importPage(t);
  await assertInView(page, button(page, "Import"));
  await button(page, "Import").click();
  await shows(page, "paste some positions");
  await page.getByLabel("Or paste").fill("6k1/5ppp/8/8/8/8/1P6/RN2K2N w\n<b>Homework</b>");
  await button(page, "Import").click();
  await shows(page, "1 new puzzle. 1 record was skipped.");
  await shows(page, "Line 2: There is no FEN in “<b>Homework</b>”.");
  await shows(page, "Imported: 1.");
  await assertAccessible(page);
});

test("a file of games is mined on a phone", async (t) => {
  const page = await importPage(t, PHONE);
  await choose(page, "1. f3 e6 2. g4 Qh4#");
  await page.getByLabel("Find the mates in games").check();
  await page.getByText("Take only some").click();
  await page.getByLabel("Theme").selectOption("Mate in 1");
  await button(page, "Import").click();
  await shows(page, "1 new puzzle.");
  await assertAccessible(page);
});

test("a slow import survives a reload and can be stopped", async (t) => {
  const page = await importPage(t);
  await choose(page, "8/8/8/4k3/8/8/8/R3K3 w - - bm Ra4; dm 15;\n".repeat(5000));
  await button(page, "Import").click();
  await shows(page, "1 new puzzle.");
  await page.reload();
  await button(page, "Stop").click();
  await shows(page, "Stopped early");
  assert.ok(await button(page, "Import").isEnabled());
});
