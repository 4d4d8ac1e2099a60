import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { api, assertAccessible, RATSU, shows, useSite } from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "ratsu-content-"));
execFileSync(RATSU, ["new", folder]);
const { server, visit } = useSite("--content", folder);
after(() => rmSync(folder, { recursive: true }));

test("a saved change shows by itself, and a fault shows to the author beside the last good version", async (t) => {
  const author = await visit(t, "/");
  const token = await server.printed(/token=(\w+)/);
  await api(author, "POST", "/setup", { token, name: "Teacher", password: "knights-jump" });
  await author.goto("/lessons/my-first-lesson");
  await shows(author, "Change anything");

  const file = join(folder, "lessons", "my-first-lesson.md");
  const changed = readFileSync(file, "utf8").replace("Change anything", "It has changed");
  writeFileSync(file, changed);
  await shows(author, "It has changed");

  writeFileSync(file, changed.replace("stars =", "starz =").replace("It has changed", "It is broken"));
  await shows(author, "Did you mean “stars”?");
  await shows(author, "It has changed");
  await assertAccessible(author);

  const pupil = await visit(t, "/lessons/my-first-lesson");
  await shows(pupil, "It has changed");
  assert.equal(await pupil.locator("#content-faults").count(), 0);
});
