import assert from "node:assert/strict";
import { test } from "node:test";
import { button, move, pieceOn, ready, shows, square, useSite } from "./harness.js";

const { visit } = useSite();
const at = (fen) => `/board?${new URLSearchParams({ fen })}`;
const moves = (page) => page.locator(".moves button").allTextContents();

test("a pinned piece is refused, with an arrow from the culprit", async (t) => {
  const page = await visit(t, at("4k3/8/8/8/1b6/8/3N4/4K3 w"));
  await move(page, "d2f3");
  await shows(page, /bishop on b4/);
  await ready(page);
  assert.equal(await page.locator("[data-arrow]").getAttribute("data-arrow"), "b4e1");
  assert.equal(await square(page, "b4").getAttribute("aria-label"), "b4, black bishop, circled");
  assert.equal(await pieceOn(page, "d2"), "wN");
});

test("the other side's piece, and a drop on one's own, can be tried", async (t) => {
  const page = await visit(t, "/board");
  for (const [from, to, reason] of [
    ["e7", "e5", "wrong-side"],
    ["d1", "d2", "own-piece"],
  ]) {
    await ready(page);
    const response = page.waitForResponse("**/judge");
    await square(page, from).dragTo(square(page, to));
    assert.equal((await (await response).json()).reason, reason);
  }
});

test("the shared link holds the moves and the side; they can be stepped through and undone", async (t) => {
  const page = await visit(t, "/board");
  for (const played of ["e2e4", "d7d5", "e4d5"]) await move(page, played);
  await button(page, "Flip").click();
  await button(page, "Share link").click();

  const friend = await visit(t, await page.getByRole("dialog").getByRole("textbox").inputValue());
  await friend.getByRole("img", { name: "Captured: black pawn" }).waitFor();
  assert.deepEqual(await moves(friend), ["1. e4", "d5", "2. exd5"]);
  assert.equal(await friend.getByRole("gridcell").first().getAttribute("data-square"), "h1");
  await button(friend, "d5").click();
  await shows(friend, "White to move");
  assert.equal(await pieceOn(friend, "d5"), "bP");
  await button(friend, "Undo").click();
  await ready(friend);
  assert.deepEqual(await moves(friend), ["1. e4"]);
});

test("the promotion picker can be left, and offers a knight", async (t) => {
  const page = await visit(t, at("8/P6k/8/8/8/8/8/K7 w"));
  await move(page, "a7a8");
  await button(page, "Cancel").click();
  await move(page, "a7a8n");
  await button(page, "1. a8=N").waitFor();
  assert.equal(await pieceOn(page, "a8"), "wN");
});

test("a position is set up, its mate found, and a lesson block copied", async (t) => {
  const page = await visit(t, "/board");
  await button(page, "Set up pieces").click();
  await button(page, "Empty board").click();
  await button(page, "white king").click();
  await square(page, "h1").click();
  await button(page, "black king").dragTo(square(page, "g3"));
  await button(page, "black rook").dragTo(square(page, "b8"));
  await button(page, "Move pieces").click();
  await move(page, "b8a8");
  await page.getByLabel("Black to move").check();
  assert.equal(await page.getByLabel("FEN").inputValue(), "r7/8/8/8/8/6k1/8/7K b - - 0 1");
  await button(page, "Done").click();
  await button(page, "Find a mate").click();
  await button(page, "1… Ra1#").waitFor();
  await page.getByText("For lesson writers").click();
  await button(page, "Copy as a diagram").click();
  assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /^```diagram\nfen = "r7\//);
});

test("a link to an impossible position opens in the editor, with every fault", async (t) => {
  const page = await visit(t, at("P7/8/8/8/8/8/8/KK6 w"));
  await page.locator("#editor .feedback .feedback-line").waitFor();
  await page.getByLabel("FEN").fill("  4k3/8/8/8/8/8/8/4K2R   w K ");
  assert.ok(await page.getByLabel("White, short").isChecked());
  await button(page, "Done").click();
  await shows(page, "Free board");
  await move(page, "e1g1");
  await button(page, "1. O-O").waitFor();
  const game = new URL(await page.getByRole("link", { name: "Play a game from here" }).getAttribute("href"));
  assert.deepEqual(
    [game.pathname, game.searchParams.get("fen")],
    ["/play", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"],
  );
});

test("a link with a bad move says so, as text", async (t) => {
  const page = await visit(t, "/board?moves=e2e4+<b>x</b>");
  await page.locator(".feedback.bad", { hasText: "<b>x</b>" }).waitFor();
  assert.equal(await pieceOn(page, "e2"), "wP");
});
