import assert from "node:assert/strict";
import { test } from "node:test";
import { api, button, shows, useSite } from "./harness.js";
import { answer, openExercise } from "./learner.js";

const { server, visit } = useSite();

async function submit(page, name, password) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

async function guestWithStars(t) {
  const page = await visit(t, "/lessons/rook");
  await openExercise(page, "one-star");
  await answer(page, { move: "a1a6" });
  await page.goto("/");
  return page;
}

test("a guest keeps their stars under a name, finds them elsewhere, and signs out", async (t) => {
  const name = "<i>Mari</i>";
  const page = await guestWithStars(t);
  await page.getByRole("link", { name: "Keep my stars" }).click();
  await submit(page, name, "a long secret");
  await shows(page, name);

  const elsewhere = await visit(t, "/sign-in");
  await submit(elsewhere, name, "a wrong guess");
  await elsewhere.locator("form .feedback.bad").waitFor();
  await submit(elsewhere, name, "a long secret");
  await shows(elsewhere, "3 stars");

  await button(elsewhere, "Not you?").click();
  await elsewhere.waitForURL("**/sign-in");
  assert.deepEqual((await api(elsewhere, "GET", "/progress")).solved, {});
});

test("a guest is asked before their stars are left behind", async (t) => {
  const page = await guestWithStars(t);
  await button(page, "Not you?").click();
  await button(page, "Cancel").click();
  assert.deepEqual((await api(page, "GET", "/progress")).solved, { "lesson/rook/one-star": 3 });
  await button(page, "Not you?").click();
  await button(page, "Start as a new guest").click();
  await shows(page, /^Start: /);
});

test("the header sees a stranger become a guest", async (t) => {
  const page = await visit(t, "/lessons/rook");
  const signIn = page.getByRole("link", { name: "Sign in" });
  await signIn.waitFor();
  await openExercise(page, "one-star");
  await button(page, "Not you?").waitFor();
  assert.equal(await signIn.count(), 0);
});

test("the printed link makes the administrator", async (t) => {
  const page = await visit(t, await server.printed(/(\/setup\?token=\S+)/));
  await submit(page, "Head teacher", "a much longer secret");
  await button(page, "Not you?").waitFor();
  assert.equal((await api(page, "GET", "/session")).standing, "administrator");
});
