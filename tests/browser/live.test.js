// A whole lesson with a teacher and three pupils, from the plan's one click to the sign-out.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  assertAccessible,
  assertInView,
  button,
  LAPTOP,
  move,
  PHONE,
  shows,
  square,
  useSite,
} from "./harness.js";

const { server, visit } = useSite();
const NAMES = ["Pupil A", "Pupil B", "<b>Pupil C</b>"];
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const everyone = (pages, work) => Promise.all(pages.map(work));
const hasPiece = (page, name, piece) =>
  square(page, name)
    .and(page.locator(`[data-piece=${piece}]`))
    .waitFor();

test("a whole lesson", { timeout: 300_000 }, async (t) => {
  const teacher = await visit(t, "/");
  const token = await server.printed(/token=(\S+)/);
  await api(teacher, "POST", "/setup", { token, name: "Teacher", password: "a long password" });
  const room = `/classes/${(await api(teacher, "POST", "/classes", { name: "3B" })).id}`;
  const cards = await api(teacher, "POST", `${room}/pupils`, { names: NAMES });
  const arrive = async (nth, device) => {
    const page = await visit(t, "/", device);
    await api(page, "POST", "/session", { card: cards[nth].card });
    await page.goto("/");
    return page;
  };
  const pupils = [await arrive(0, LAPTOP), await arrive(1, PHONE)];
  const wall = await teacher.context().newPage();

  await t.test("a plan starts with one click, and pupils are led in, the late one too", async () => {
    await teacher.goto(`${room}/plans`);
    await assertAccessible(teacher);
    await button(teacher, "Start: The board and the rook").click();
    await shows(teacher, "Here: 2 of 3");
    await button(teacher, "Next").click();
    await shows(teacher, /^2 \/ \d+$/);
    pupils.push(await arrive(2, LAPTOP));
    await everyone(pupils, (page) => shows(page, /^2 \/ \d+$/));
    await assertInView(teacher, teacher.locator("#board"));
    await assertInView(pupils[1], pupils[1].locator("#board"));
    await assertAccessible(teacher);
    await assertAccessible(pupils[1]);
  });

  await t.test("a pupil who wanders off is offered the way back", async () => {
    await pupils[0].goto("/drills");
    await pupils[0].getByRole("link", { name: "Join in" }).click();
    await shows(pupils[0], "Watch and listen.");
  });

  await t.test("pupils practise on their own screens", async () => {
    await button(teacher, "Next part").click();
    await everyone(pupils, (page) => page.waitForURL("**/lessons/board*"));
  });

  await t.test("a position is set up, drawn on, and put to the vote", async () => {
    await button(teacher, "Choose…").click();
    await button(teacher, "Set up a position").click();
    await teacher.locator("[name=fen]").fill(BACK_RANK);
    await button(teacher, "Done").click();
    await everyone([teacher, ...pupils], (page) => hasPiece(page, "g8", "bK"));
    await button(teacher, "Draw arrows").click();
    await move(teacher, "e1e2");
    await everyone(pupils, (page) => page.locator(".board-arrows > *").waitFor({ state: "attached" }));
    await button(teacher, "Draw arrows").click();
    await button(teacher, "Ask the class").click();
    await shows(pupils[0], "Which move would you play?");
    await move(pupils[0], "a1b2");
    await pupils[0].locator(".feedback.bad").waitFor();
    await move(pupils[0], "a1a8");
    await shows(pupils[0], "You chose Ra1–a8#");
    await shows(teacher, "Answered: 1 of 3");
  });

  await t.test("a question survives a restart, and is revealed without names", async () => {
    const source = `+++\ntitle = "Mate"\n+++\n\`\`\`exercise\nid = "a"\nfen = "${BACK_RANK}"\ngoal = "mate"\n\`\`\`\n`;
    await api(teacher, "POST", `${room}/lessons`, { source });
    await teacher.reload();
    await button(teacher, "Choose…").click();
    await teacher.locator("[name=material]").selectOption({ label: "Mate" });
    await button(teacher, "Show on the projector").click();
    await button(teacher, "Ask the class").click();
    await everyone(pupils, (page) => button(page, "Hint").waitFor());
    await move(pupils[0], "a1a8");
    await shows(teacher, "Answered: 1 of 3");
    await server.stop();
    await server.start();
    await everyone(pupils.slice(1), (page) => move(page, "a1a7"));
    await shows(teacher, "Answered: 3 of 3");
    assert.doesNotMatch(await teacher.locator("#stage").innerText(), /Pupil [ABC]|Ra1/);

    await wall.goto(`${room}/live/wall`);
    await wall.locator(".tile", { hasText: NAMES[2] }).getByText("wrong").waitFor();
    await assertAccessible(wall);
    await button(wall, "Reveal").click();
    for (const page of [teacher, ...pupils]) {
      await shows(page, "The answer");
      const rows = await page.locator(".answers li").allTextContents();
      assert.deepEqual(rows, ["Ra1–a7wrong2", "Ra1–a8#right1"]);
    }
    assert.doesNotMatch(await teacher.locator("#stage").innerText(), /Pupil [ABC]/);
    await assertAccessible(teacher);
  });

  await t.test("the class is paired, and the teacher watches and sees the results", async () => {
    await button(teacher, "Choose…").click();
    await button(teacher, "Pair the class").click();
    await everyone(pupils, (page) => page.waitForURL("**/play/*"));
    const games = pupils.map((page) => page.url());
    const alone = pupils.find((page) => games.filter((url) => url === page.url()).length === 1);
    assert.equal(new Set(games).size, 2);
    await hasPiece(alone, "e2", "wP");
    await move(alone, "e2e4");
    const tile = wall.locator(".tile", { hasText: NAMES[pupils.indexOf(alone)] });
    await tile.locator("[data-square=e4][data-piece=wP]").waitFor();
    await api(alone, "POST", `/games/${alone.url().split("/").at(-1)}/resign`, {});
    await shows(teacher, "Games finished: 1 of 2");
    await wall.getByRole("link", { name: /Black wins/ }).click();
    await hasPiece(wall, "e4", "wP");
  });

  await t.test("the homework is set and prints, and the end signs everyone out", async () => {
    const [homework] = await api(teacher, "GET", `${room}/assignments`);
    await wall.goto(`${room}/assignments/${homework.id}/worksheet?per=12`);
    await assertAccessible(wall);
    const sheets = await wall.locator(".sheet").count();
    for (const format of ["A4", "Letter"]) {
      const pdf = (await wall.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, sheets, format);
    }
    await button(teacher, "End the lesson").click();
    await teacher.getByRole("dialog").getByRole("button", { name: "End the lesson" }).click();
    await everyone(pupils, (page) => page.waitForURL("**/card"));
    const { pupils: report } = await api(teacher, "GET", `${room}/report`);
    assert.deepEqual(
      report.map((pupil) => pupil.mistakes["not-check"]),
      [undefined, 1, 1],
    );
  });
});
