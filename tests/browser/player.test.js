import assert from "node:assert/strict";
import { test } from "node:test";
import { api, button, move, PHONE, pieceOn, ready, shows, square, useSite } from "./harness.js";
import { answer, openExercise } from "./learner.js";

const { server, visit } = useSite();

/** A rook on a1, and stars on a6 and f6. */
async function twoStars(t, device) {
  const page = await visit(t, "/lessons/rook", device);
  await openExercise(page, "two-stars");
  return page;
}

async function drawnOn(page, name) {
  const [piece, cell] = [await page.locator(".piece").boundingBox(), await square(page, name).boundingBox()];
  return Math.abs(piece.x - cell.x) < 2 && Math.abs(piece.y - cell.y) < 2;
}

test("a refused move is explained, slides back and costs no star", async (t) => {
  const page = await twoStars(t);
  assert.equal(await answer(page, { move: "a1c3" }), "illegal");
  await ready(page);
  assert.match(await page.locator(".panel .feedback").textContent(), /rook/);
  assert.ok(await drawnOn(page, "a1"));
  await move(page, "a1a6");
  await move(page, "a6f6");
  await page.locator(".tally").getByRole("img", { name: "3 of 3 stars" }).waitFor();
});

test("a reload resumes the exercise, and undo and restart go back", async (t) => {
  const page = await twoStars(t);
  await answer(page, { move: "a1a6" });
  await page.reload();
  await shows(page, "Moves: 1.");
  assert.equal(await square(page, "a6").getAttribute("aria-label"), "a6, white rook, last move");
  for (const way of ["Undo", "Restart"]) {
    await button(page, way).click();
    await shows(page, "Moves: 0.");
    assert.equal(await square(page, "a6").getAttribute("aria-label"), "a6, star");
    await answer(page, { move: "a1a6" });
  }
});

test("an answer whose response is lost is sent again, and counts once", async (t) => {
  const page = await twoStars(t);
  let lost = 0;
  await page.route("**/answers", async (route) => {
    if (++lost > 2) return route.continue();
    // The server gets the answer; the page never hears back.
    const url = route.request().url().replace("school.test", "127.0.0.1");
    const { cookie } = await route.request().allHeaders();
    const headers = { cookie, "content-type": "application/json" };
    assert.ok((await fetch(url, { method: "POST", headers, body: route.request().postData() })).ok);
    await route.abort();
  });
  await move(page, "a1c3");
  await shows(page, "The connection is lost");
  await ready(page);
  assert.equal(await page.getByText("The connection is lost").count(), 0);
  assert.deepEqual((await api(page, "GET", "/progress")).mistakes, { "wrong-shape": 1 });
});

test("a move made while the server is down is played when it is back", async (t) => {
  const page = await twoStars(t);
  await server.stop();
  await move(page, "a1a6");
  await shows(page, "The connection is lost");
  await server.start();
  await shows(page, "Moves: 1.");
  assert.equal(await pieceOn(page, "a6"), "wR");
});

test("the third hint draws the move", async (t) => {
  const page = await twoStars(t);
  for (const label of ["Hint", "Hint", "Show me"]) {
    await ready(page);
    await button(page, label).click();
  }
  await page.locator("[data-arrow=a1a6]").waitFor({ state: "attached" });
  await move(page, "a1a6");
  await move(page, "a6f6");
  await page.locator(".tally").getByRole("img", { name: "1 of 3 stars" }).waitFor();
});

test("a double click on Next takes no hint in the exercise that follows", async (t) => {
  const page = await visit(t, "/lessons/rook");
  await button(page, "Next").click();
  await ready(page);
  await button(page, "Hint").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await ready(page);
  assert.equal(await page.locator(".panel .feedback").textContent(), "");
});

test("a refuted move stays on the board until the learner tries again", async (t) => {
  const page = await visit(t, "/lessons/checkmate");
  await openExercise(page, "two-rooks");
  assert.equal(await answer(page, { move: "b7b1" }), "wrong");
  await button(page, "Try again").waitFor();
  assert.equal(await pieceOn(page, "b1"), "wR");
  await button(page, "Try again").click();
  await ready(page);
  assert.deepEqual([await pieceOn(page, "b1"), await pieceOn(page, "b7")], [null, "wR"]);
});

test("a move can be typed, and an unreadable one is named", async (t) => {
  const page = await twoStars(t);
  await page.keyboard.type("banana\n");
  await page.locator(".feedback.bad", { hasText: "banana" }).waitFor();
  await ready(page);
  await page.keyboard.type("Ra6\n");
  await shows(page, "Moves: 1.");
  assert.equal(await page.locator(".board [tabindex='0']").count(), 1);
});

test("a finger drags a piece without scrolling the page", async (t) => {
  const page = await twoStars(t, PHONE);
  const screen = await page.context().newCDPSession(page);
  for (const [type, name] of [["touchStart", "a1"], ["touchMove", "a3"], ["touchMove", "a6"], ["touchEnd"]]) {
    const box = name && (await square(page, name).boundingBox());
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: box ? [{ x: box.x + 20, y: box.y + 20 }] : [],
    });
  }
  await shows(page, "Moves: 1.");
  assert.ok(await drawnOn(page, "a6"));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("reading aloud is offered only with a voice on the device", async (t) => {
  const page = await twoStars(t);
  for (const localService of [false, true]) {
    await page.addInitScript((localService) => {
      speechSynthesis.getVoices = () => [{ lang: "en-GB", localService }];
      speechSynthesis.speak = (speech) => {
        window.spoken = speech.text;
      };
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
    }, localService);
    await page.reload();
    await ready(page);
    assert.equal(await button(page, "Read aloud").isVisible(), localService);
  }
  await button(page, "Read aloud").click();
  assert.match(await page.evaluate(() => window.spoken), /Collect both stars/);
});
