// Every page where it is most likely to break: on a phone, in Estonian's long words, with the sample class in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, assertInView, PHONE, useSite } from "./harness.js";

const { server, visit } = useSite("--demo");
const ESTONIAN_PHONE = { ...PHONE, locale: "et" };
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const LESSON = `+++\ntitle = "Matt"\n+++\n\`\`\`exercise\nid = "a"\nfen = "${BACK_RANK}"\ngoal = "mate"\n\`\`\`\n`;

/** Signed in by the card that the server prints after `label`. */
async function holderOfCard(t, label) {
  const page = await visit(t, "/card", ESTONIAN_PHONE);
  await api(page, "POST", "/session", { card: await server.printed(`${label}.*/card#(\\S+)`) });
  await api(page, "POST", "/language", { language: "et" });
  return page;
}

/** All that is shown or read aloud, hidden steps and closed dialogs too. */
function wordsOfPage() {
  const copy = document.documentElement.cloneNode(true);
  for (const code of copy.querySelectorAll("script, style")) code.remove();
  const labels = ["aria-label", "title", "alt", "placeholder", "data-confirm"].flatMap((name) =>
    [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  return [copy.textContent, ...labels].join("\n");
}

/** Waits until the page's scripts have had their answers; an event stream never ends, so it does not count. */
async function open(page, path) {
  const pending = new Set();
  const start = (request) => request.resourceType() === "fetch" && pending.add(request);
  const end = (request) => pending.delete(request);
  page.on("request", start).on("requestfinished", end);
  const response = await page.goto(path);
  do await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  while (pending.size > 0);
  page.off("request", start).off("requestfinished", end);
  return response;
}

async function checkPages(t, page, paths, status = 200) {
  for (const path of paths) {
    await t.test(path, { timeout: 120_000 }, async () => {
      assert.equal((await open(page, path)).status(), status);
      assert.equal(new URL(page.url()).pathname, path.split(/[?#]/)[0]);
      assert.equal(await page.locator("html").getAttribute("lang"), "et");
      assert.deepEqual(await page.locator(".toasts > *").allTextContents(), []);
      assert.equal((await page.evaluate(wordsOfPage)).match(/\{[^{}]*\}|\bundefined\b/g), null);
      await assertAccessible(page);
    });
  }
}

test("a stranger's and a guest's pages", async (t) => {
  const page = await visit(t, "/", ESTONIAN_PHONE);
  await checkPages(t, page, ["/", "/sign-in", "/account", "/setup", "/card", "/join", "/invitation"]);
  await checkPages(t, page, ["/no-such-page"], 404);
  const game = await api(page, "POST", "/games", { opponent: "screen" });
  await checkPages(t, page, [
    ...["/lessons/rook#1", "/lessons/castling#3", "/lessons/pawn#finish"],
    ...["", "/solve", "/streak", "/rush", "/progress"].map((rest) => `/puzzles${rest}`),
    ...["/drills", "/drills/castling", "/play", `/play/${game.id}`],
    ...["/board", "/rules", "/certificates/pieces"],
  ]);
});

test("a teacher's and a pupil's pages", async (t) => {
  const teacher = await holderOfCard(t, "The teacher");
  const here = `/classes/${(await api(teacher, "GET", "/classes"))[0].id}`;
  const { pupils } = await api(teacher, "GET", here);
  const [{ id }] = await api(teacher, "GET", `${here}/assignments`);
  const homework = `${here}/assignments/${id}`;
  const lesson = `${here}/lessons/${(await api(teacher, "POST", `${here}/lessons`, { source: LESSON })).id}`;
  await teacher.goto(`${here}/report?assignment=${id}`);
  const replay = await teacher.locator("a.outcome").evaluateAll(([first]) => first.pathname);
  const tabs = ["pupils", "cards", "opening", "homework", "lessons", "lessons/new", "plans", "settings"];
  await checkPages(t, teacher, [
    ...["/classes", "/admin", "/import", here, ...tabs.map((tab) => `${here}/${tab}`)],
    ...[lesson, `${lesson}/edit`, `${here}/pupils/${pupils[0].id}`, replay],
    ...[`${here}/report?assignment=${id}`, `${here}/report?lesson=all`],
    ...[`${homework}/worksheet`, "/lessons/rook/worksheet/key", "/worksheet?exercises=lesson/rook/one-star"],
    ...[`${here}/live`, `${here}/live/wall`],
  ]);

  await t.test("the longest header fits a tablet on its side", async () => {
    await teacher.setViewportSize({ width: 1024, height: 768 });
    await teacher.goto("/classes");
    await assertInView(teacher, teacher.locator("#sign-out"));
    assert.ok((await teacher.locator(".who-name").boundingBox()).width > 50);
  });

  const pupil = await holderOfCard(t, "A pupil");
  await checkPages(t, pupil, ["/", homework, "/play", "/live"]);
});
