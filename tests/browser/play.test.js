import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  api,
  assertAccessible,
  assertInView,
  button,
  move,
  PHONE,
  pieceOn,
  ready,
  shows,
  useSite,
} from "./harness.js";

const { server, visit } = useSite();
const MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const choose = (page, name) => page.getByRole("radio", { name }).check();
const lands = (page, name, piece) =>
  page.locator(`#board [data-square=${name}][data-piece=${piece}]`).waitFor();
const movesListed = (page, count) => page.locator(`.moves li:nth-child(${count}):last-child`).waitFor();

async function start(page) {
  await button(page, "Play").click();
  await page.waitForURL(/\/play\/\w+$/);
  await ready(page);
}

async function open(page, wanted) {
  await page.goto(`/play/${(await api(page, "POST", "/games", wanted)).id}`);
  await ready(page);
}

/** Waits for the page's turn, then moves. */
async function takeTurn(page, uci) {
  await page.locator("#board[data-mode=move]").waitFor();
  await move(page, uci);
  await ready(page);
}

test("two devices play one game to its end, through a reload and a restart", async (t) => {
  const white = await visit(t, "/play");
  await choose(white, "A friend on another device");
  await start(white);
  const link = new URL(await white.locator("#copy-link").textContent());
  await assertAccessible(white);

  const black = await visit(t, link.pathname, PHONE);
  await button(black, "Join the game").click();
  await white.locator("#invite").waitFor({ state: "hidden" });
  await takeTurn(white, "f2f3");
  await takeTurn(black, "e7e5");
  await lands(white, "e5", "bP");
  await black.reload();
  await lands(black, "e5", "bP");
  await assertInView(black, black.locator("#board"));

  await button(black, "Offer draw").click();
  await shows(white, "Black offers a draw.");
  await button(white, "Play on").click();
  await shows(black, "The draw was declined");

  await server.stop();
  await server.start();
  await takeTurn(white, "g2g4");
  await takeTurn(black, "d8h4");
  await shows(black, "You win!");
  await shows(white, "Black wins");
  await shows(white, "Checkmate! The queen on h4 attacks the white king.");
  await assertAccessible(black);

  const late = await visit(t, link.pathname);
  await shows(late, "There is no such game");
  await black.goto("/play");
  assert.match(await black.locator("#totals").innerText(), /Black wins\s+1 \(100%\)\s+1 \(100%\)/);
  await assertAccessible(black);
});

test("against the computer: a refusal, a reply, stepping back, a take-back and a hint", async (t) => {
  const page = await visit(t, "/play");
  await assertInView(page, button(page, "Play"));
  await assertAccessible(page);
  await choose(page, "Level 2");
  await start(page);
  await shows(page, "Computer, level 2");
  await move(page, "a1a3");
  await shows(page, "The pawn on a2 is in the way.");
  await takeTurn(page, "e2e4");
  await movesListed(page, 2);
  await assertInView(page, button(page, "Resign"));
  await assertAccessible(page);

  await button(page, "One move back").click();
  await button(page, "One move back").click();
  assert.equal(await pieceOn(page, "e2"), "wP");
  await button(page, "1. e4").click();
  assert.equal(await pieceOn(page, "e4"), "wP");

  await button(page, "Take back").click();
  await lands(page, "e2", "wP");
  await button(page, "Hint").click();
  await shows(page, "Try moving your");
  await button(page, "Hint").click();
  await page.locator("#board .board-arrows > *").first().waitFor({ state: "attached" });
});

test("a mate missed in a game from a set-up position is tried again", async (t) => {
  const page = await visit(t, `/play?${new URLSearchParams({ fen: MATE_IN_ONE })}`);
  await start(page);
  await takeTurn(page, "e1e2");
  await page.locator("#resign").click();
  await page.locator("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(page, "White played Ke2, but had a checkmate.");
  await assertAccessible(page);

  await button(page, "Try again").click();
  await page.locator("#retry .board").waitFor();
  await move(page, "a1a8");
  await button(page, "Done").click();
  await page.locator("#review li.good").waitFor();

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  assert.ok(readFileSync(await download.path(), "utf8").includes(`[FEN "${MATE_IN_ONE}"]`));
  const finished = page.url();
  await button(page, "Play again").click();
  await page.waitForURL((url) => url.href !== finished);
  await lands(page, "e1", "wK");
});

test("at one screen the counters show, and a repetition is claimed with its move", async (t) => {
  const page = await visit(t, "/play");
  await open(page, { opponent: "screen" });
  for (const uci of ["g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1"]) await takeTurn(page, uci);
  await shows(page, "Same position: 2 of 3");
  await shows(page, "No capture or pawn move: 3 of 50");
  await button(page, "Play Ng8 and claim a draw").click();
  await shows(page, "The same position came up three times");
});

test("a mini-game says how to win, and shows the capture that won it", async (t) => {
  const page = await visit(t, "/play", PHONE);
  await choose(page, "First capture");
  await choose(page, "A friend on this screen");
  await start(page);
  await shows(page, "You win if you make the first capture.");
  for (const uci of ["e2e4", "d7d5", "e4d5"]) await takeTurn(page, uci);
  await shows(page, "White made the first capture, on d5.");
  const white = page.locator(".player[data-side=white]");
  await white.getByRole("img", { name: "Captured: black pawn" }).waitFor();
  assert.equal(await white.locator(".lead").textContent(), "+1");
});

test("a position that no game can start from is explained", async (t) => {
  const page = await visit(t, "/play?fen=8/8/8/8/8/8/8/R7+w");
  await shows(page, "White has no king, and a real game needs both kings.");
});
