// Choosing a game and an opponent.

import { Board } from "../board/board.js";
import { create } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";

const form = find("#new-game", HTMLFormElement);
const LEVEL_KEY = "play-level";

for (const element of findAll("[data-thumbnail]")) {
  const { thumbnail, fen = "" } = element.dataset;
  new Board(element, { thumbnail }).show({ fen });
}

/** Shows only what belongs to the present choices: `data-when="opponent=bot"`. */
function showChoices() {
  const fields = new FormData(form);
  for (const element of findAll("[data-when]", form)) {
    const [name, values] = (element.dataset.when ?? "").split("=");
    element.hidden = !values.split("|").includes(String(fields.get(name)));
  }
}

for (const input of findAll("[name=level]", form)) {
  if (input instanceof HTMLInputElement && input.value === sessionStorage.getItem(LEVEL_KEY))
    input.checked = true;
}
form.addEventListener("change", showChoices);
addEventListener("pageshow", showChoices);
showChoices();

onSubmit(form, async ({ minigame, opponent, level, color, fen }) => {
  sessionStorage.setItem(LEVEL_KEY, String(level));
  const game = minigame ? { minigame } : { fen };
  const { id } = await create("/games", { opponent, level: Number(level), color, ...game });
  location.assign(`/play/${id}`);
});
