// The projector: the teacher moves pieces and draws arrows, and the pupils' screens follow.

import { Board } from "../board/board.js";
import { refuse, say } from "../board/explain.js";
import { locate } from "../board/pointer.js";
import { find, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { editPosition } from "../pages/position-editor.js";
import { command, enable, openChooser, steer } from "./controls.js";
import { isAsking, showBoard, showWords } from "./stage.js";

const stageElement = find("#stage", HTMLElement);
const feedback = find("#feedback", HTMLElement);
const drawButton = find("#draw", HTMLElement);
const chooser = find("#chooser", HTMLDialogElement);
const board = new Board(find("#board", HTMLElement), { mode: "view", onMove: play, onSquare: pick });
/** @type {import("./stage.js").Stage | null | undefined} */
let shown;
let fen = stageElement.dataset.start ?? "";
/** @type {string | null} Where the arrow that is being drawn starts. */
let tail = null;

const isDrawing = () => drawButton.getAttribute("aria-pressed") === "true";

/** While the class is answering, a slip of the mouse must not show a move. */
function setMode() {
  board.mode = isDrawing() ? "pick" : isAsking(shown ?? null) ? "view" : "move";
  tail = null;
}

/** @param {string} move */
async function play(move) {
  const verdict = await command(() => ({ do: "move", move }));
  if (verdict && !verdict.legal) await refuse(board, feedback, verdict);
}

/** @param {string[]} list @param {string} item */
const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** Drawing a mark again rubs it out. @param {string} from @param {string} to */
const draw = (from, to) =>
  command(({ stage }) => {
    const { arrows = [], rings = [] } = stage ?? {};
    if (from === to) return { do: "draw", arrows, rings: toggled(rings, to) };
    return { do: "draw", arrows: toggled(arrows, from + to), rings };
  });

/** @param {string} square */
function pick(square) {
  if (tail) draw(tail, square);
  tail = tail ? null : square;
  board.select(tail);
}

/** @type {string | null} */
let dragged = null;
board.grid.addEventListener("contextmenu", (event) => event.preventDefault());
board.grid.addEventListener("pointerdown", (event) => {
  dragged = event.button === 2 || isDrawing() ? locate(board, event).square : null;
});
board.grid.addEventListener("pointerup", (event) => {
  const { square } = locate(board, event);
  // A tap on one square arrives as a click, and `pick` has it.
  if (dragged && square && (square !== dragged || event.button === 2)) draw(dragged, square);
  dragged = null;
});

onClick("#draw", () => {
  drawButton.setAttribute("aria-pressed", String(!isDrawing()));
  setMode();
});
onClick("#flip", () => command(() => ({ do: "flip" })));
onClick("#undo", () =>
  command(({ stage }) => {
    if (stage?.arrows.length || stage?.rings.length) return { do: "draw", arrows: [] };
    return stage?.can_undo ? { do: "undo" } : null;
  }),
);
chooser.addEventListener("close", async () => {
  if (chooser.returnValue !== "position") return;
  stageElement.hidden = true;
  const edited = await editPosition(fen, board.orientation);
  stageElement.hidden = false;
  if (edited) await command(() => ({ do: "open", fen: edited }));
});

steer("", (/** @type {import("./controls.js").Lesson} */ { stage, errand }) => {
  const isFirst = shown === undefined;
  const isSame = shown?.lesson === stage?.lesson && shown?.version === stage?.version;
  if (isSame && !isFirst) return;
  shown = stage;
  setMode();
  enable("#undo", stage?.can_undo || stage?.arrows.length || stage?.rings.length);
  say(feedback, stage ? null : t("live--not-started"));
  if (stage) {
    fen = stage.board.fen;
    showBoard(board, stage);
    showWords(stage, errand);
  } else {
    board.show({ fen });
    if (isFirst) openChooser();
  }
});
