// A teacher's way from the set-up link to a class at work, and on to its report. Each test builds on the one before.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { api, assertAccessible, button, move, PHONE, pieceOn, shows, useSite } from "./harness.js";

const { server, visit } = useSite();
const HOSTILE = `<img src=x onerror="alert(1)">${"W".repeat(40)}`;
const LIST = `3B nimekiri\r\nNr;Perekonnanimi;Eesnimi\r\n1;Rääk;Tõnu\r\n;;\r\n2;Tamm;Mari\r\n3;Tamm;Mari\r\n`;
const ACCOUNT = { name: "Teacher", password: "knights-jump" };
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const link = (page, name) => page.getByRole("link", { name }).first();
let setup;
let here;
let cards;

before(async () => {
  setup = await server.printed(/(\/setup\?token=\S+)/);
});

async function teacherAt(t, path, device) {
  const page = await visit(t, "/sign-in", device);
  await api(page, "POST", "/session", ACCOUNT);
  await page.goto(path);
  return page;
}

async function fillAccount(page, { name, password }) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

test("the set-up link leads to a class, its names and its cards", async (t) => {
  const page = await visit(t, setup);
  await fillAccount(page, ACCOUNT);
  await page.getByLabel("Name of the class").fill("3B");
  await button(page, "Make the class").click();

  const file = { name: "3b.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${LIST}`, "utf16le") };
  await page.waitForURL("**/pupils");
  await page.locator("[type=file]").setInputFiles(file);
  await shows(page, "More than one child is called: Mari Tamm");
  await shows(page, "Line 1: 3B nimekiri");
  const names = page.getByLabel("Paste or type their names");
  await names.fill(`${await names.inputValue()}\n${HOSTILE}`);
  await shows(page, "Names found: 4");
  await assertAccessible(page);
  await button(page, "Add them and make cards").click();

  await shows(page, "Print these cards now");
  await page.reload();
  await shows(page, "Print these cards now");
  await assertAccessible(page);
  const owners = await page.locator("[data-name]").allTextContents();
  assert.deepEqual(owners, ["Tõnu Rääk", "Mari Tamm", "Mari Tamm (2)", HOSTILE]);
  cards = await page.locator("[data-code]").allTextContents();

  await link(page, "Print later").click();
  await shows(page, "New cards are waiting");
  here = new URL(page.url()).pathname;
  await link(page, "Print the cards").click();
  await button(page, "I have printed them").click();
  await button(page, "Put them away").click();
  await shows(page, "Choose their work");
  await page.goto(`${here}/cards`);
  await shows(page, "No cards are waiting");
});

test("a position from the board becomes homework, mixed with other kinds", async (t) => {
  const page = await teacherAt(t, `/board?fen=${BACK_RANK}`);
  await button(page, "Use in my class").click();
  await shows(page, "Exercises proved solvable: 1");
  const source = page.getByLabel("The lesson");
  const sound = await source.inputValue();
  await source.fill(sound.replace("5ppp", "5pp1"));
  await shows(page, "Put these right before saving");
  await assertAccessible(page);
  await source.fill(sound);
  await button(page, "Save").click();

  await shows(page, "Exercises chosen: 1");
  for (const kind of ["Single exercises", "Puzzles"]) {
    await button(page, kind).click();
    await page.locator(".sketches:visible input").first().check();
  }
  await page.getByLabel("At each pupil’s own level").check();
  await assertAccessible(page);
  await button(page, "Drills").click();
  await page.getByLabel("May I castle?").check();
  await shows(page, "Exercises chosen: 21");
  await page.getByLabel("Title").fill("Monday");
  await page.getByLabel("Due date").fill("2999-01-01");
  await button(page, "Set it").click();
  await shows(page, "0 of 4 finished");
});

test("a scanned card leads to the homework, and the teacher replays what was tried", async (t) => {
  const child = await visit(t, `/card#${cards[0]}`, PHONE);
  await shows(child, "0 of 21 solved");
  assert.equal(new URL(child.url()).hash, "");
  await assertAccessible(child);
  await child.locator(".my-work .button").click();
  await move(child, "a1b2");
  await child.locator(".feedback.bad").waitFor();
  await move(child, "a1a8");
  await child.locator(".feedback.good", { hasText: /\w/ }).waitFor();

  const page = await teacherAt(t, `${here}/report`);
  await shows(page, "1 of 1 tried to move a piece as it never moves");
  await page.getByRole("link", { name: "First try" }).click();
  await button(page, "a1–b2").click();
  await page.locator(".feedback.bad", { hasText: "rook" }).waitFor();
  await button(page, "Next").click();
  assert.equal(await pieceOn(page, "a8"), "wR");
  await assertAccessible(page);

  await link(page, "Report").click();
  await page.getByRole("button", { name: "Give this pupil practice" }).click();
  await shows(page, "“Where can it go?” is set");
  await child.goto("/");
  await shows(child, "0 of 8 solved");
});

test("a child picks a name by the projector's code, and the teacher undoes it", async (t) => {
  const page = await teacherAt(t, `${here}/opening`);
  await button(page, "Show the code").click();
  await shows(page, "0 of 4 are in");
  const child = await visit(t, "/join", PHONE);
  await child.getByLabel("Type the code").fill((await page.locator("#code").textContent()).toLowerCase());
  await button(child, "Go").click();
  await shows(child, HOSTILE);
  await assertAccessible(child);
  await button(child, "Mari Tamm (2)").click();
  await button(child, "Yes, that’s me").click();
  await shows(child, "From your teacher");

  await button(page, "Mari Tamm (2)").waitFor();
  await assertAccessible(page);
  await button(page, "Mari Tamm (2)").click();
  await button(page, "Undo the pick").click();
  await shows(page, "0 of 4 are in");
  await assert.rejects(api(child, "GET", "/session"));
});

test("a pupil is renamed, archived and given a new card", async (t) => {
  const page = await teacherAt(t, `${here}/pupils`);
  await button(page, "Change: Mari Tamm (2)").click();
  await page.locator("dialog[open] [name=name]").fill("Mari T");
  await button(page, "Rename").click();
  await button(page, "Change: Mari T").click();
  await button(page, "Archive").click();
  await shows(page, "Archived: 1");
  await button(page, "New card").first().click();
  await page.locator("dialog[open] .danger").click();
  await shows(page, "Print these cards now");
  assert.deepEqual(await page.locator("[data-name]").allTextContents(), ["Tõnu Rääk"]);
});

test("an invited colleague is added to the class", async (t) => {
  const page = await teacherAt(t, "/admin");
  await button(page, "Invite a teacher").click();
  const { pathname, hash } = new URL(await page.locator("dialog textarea").inputValue());
  const colleague = await visit(t, pathname + hash);
  await fillAccount(colleague, { ...ACCOUNT, name: "Colleague" });
  await shows(colleague, "Make your first class");
  await page.goto(`${here}/settings`);
  await button(page, "Add").click();
  await button(page, "Remove").first().waitFor();
  await colleague.reload();
  await shows(colleague, "3 pupils");
});

test("every page fits a phone and can be read aloud, a hostile name and all", async (t) => {
  const page = await teacherAt(t, here, PHONE);
  const { pupils } = await api(page, "GET", here);
  const own = ["", "/pupils", "/report", "/report?lesson=all", "/homework", "/lessons", "/settings"];
  const ofPupils = [pupils[0], pupils[3]].map(({ id }) => `/pupils/${id}`);
  for (const path of [...[...own, ...ofPupils].map((rest) => here + rest), "/classes", "/admin", "/card"]) {
    await page.goto(path);
    await assertAccessible(page);
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }
});
