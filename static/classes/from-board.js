// On the free board, whose address holds what it shows: take the position to a class's lesson.

import { find, onClick } from "../lib/dom.js";

onClick("#to-class", () => {
  const position = new URLSearchParams(location.search);
  if (!position.has("fen")) position.set("fen", find("#free-board", HTMLElement).dataset.start ?? "");
  location.assign(`/classes?${position}`);
});
