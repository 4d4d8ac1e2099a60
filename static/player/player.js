// Plays one exercise of any kind: a lesson's, a puzzle, a drill or homework. The server does all the judging.

import { Board } from "../board/board.js";
import { explain, refuse, say } from "../board/explain.js";
import { endsOf } from "../board/squares.js";
import { onRefusal, post } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { celebrate } from "../lib/stars.js";
import { t } from "../lib/words.js";
import { startAttempt } from "./attempt.js";
import { Panel } from "./panel.js";

/** @import { Answer, Attempt, Hint, Judged } from "./attempt.js" */

/**
 * @typedef {object} Hooks
 * @property {HTMLElement} [onward] A button that leads on; shown and focused once the exercise is solved.
 * @property {(judged: Judged, answer: Answer) => void} [onAnswer] As soon as the verdict is known.
 * @property {(judged: Judged) => void} [onSolved] After the last move has been shown.
 * @property {(hint: Hint) => void} [onHint]
 * @property {(exercise: string) => Promise<Attempt>} [restart] Makes the new attempt.
 * @property {number} [lingerMs] How long a refuted move stays on the board, unless the learner touches it.
 */

const BEFORE_LEAD_IN_MS = 800;
const SLOW_READER_MS = 12_000;
const MODES = /** @type {const} */ ({ move: "move", squares: "mark", choice: "view" });

/** Make a new one for each exercise: it replaces what the two elements held. */
export class Player {
  #hooks;
  #sending = false;

  /**
   * @param {HTMLElement} boardHost
   * @param {HTMLElement} panelHost
   * @param {Attempt} attempt
   * @param {Hooks} [hooks]
   */
  constructor(boardHost, panelHost, attempt, hooks = {}) {
    this.attempt = attempt;
    this.#hooks = hooks;
    this.board = new Board(html("div"), {
      orientation: attempt.side,
      onMove: (move) => this.#answer({ move }),
      onSquare: (square) => {
        const { barred, tone } = this.board.marks;
        this.board.mark({ barred: barred?.filter((other) => other !== square), tone });
      },
    });
    /** @param {() => unknown} work */
    const inTurn = (work) => () => this.board.whileBusy(work);
    const actions = {
      undo: inTurn(() => this.#undo()),
      restart: inTurn(async () => this.#begin(await (hooks.restart ?? startAttempt)(this.attempt.exercise))),
      hint: inTurn(() => this.#hint()),
      done: () => this.submit({ squares: [...this.board.marked] }),
      retry: inTurn(() => this.board.focus()),
    };
    const panel = html("div");
    this.panel = new Panel(panel, actions, (choice) => this.submit({ choice }), hooks.onward);
    boardHost.replaceChildren(this.board.element);
    panelHost.replaceChildren(panel);
    this.panel.standUnder(this.board.element);
    this.board.whileBusy(() => this.#begin(attempt));
  }

  /**
   * Answers as if the learner had; does nothing while another answer is on its way.
   * @param {Answer} answer
   */
  async submit(answer) {
    this.board.wake();
    if (!this.#sending) await this.board.whileBusy(() => this.#answer(answer));
  }

  /** Puts the keyboard where the answer is given; a screen reader hears the task on the way in. */
  focus() {
    if (this.attempt.solved) this.#hooks.onward?.focus({ preventScroll: true });
    else if (this.attempt.input === "choice") this.panel.prompt.focus({ preventScroll: true });
    else this.board.focus();
  }

  /** @param {Attempt} attempt */
  async #begin(attempt) {
    const { board, panel } = this;
    this.attempt = attempt;
    panel.show(attempt);
    board.grid.setAttribute("aria-label", `${attempt.prompt} ${t("board")}`);
    say(panel.feedback, attempt.solved ? t("solved-before") : null, "good");
    board.setMarked([]);
    board.mark();
    const fresh = attempt.moves_made === 0 && !attempt.solved;
    if (fresh && attempt.lead_in) {
      board.mode = "view";
      board.show({ fen: attempt.lead_in.fen });
      await board.pace.pause(BEFORE_LEAD_IN_MS);
      await board.play(attempt.lead_in.moves);
    }
    this.#show();
    if (fresh) board.demonstrate(attempt.arrows);
  }

  #show() {
    this.board.mode = this.attempt.solved ? "view" : MODES[this.attempt.input];
    this.board.show(this.attempt);
    this.panel.show(this.attempt);
  }

  /**
   * Gives null, and shows why, if the server refuses.
   * @param {string} action
   * @param {Answer} [body]
   */
  async #send(action, body = {}) {
    this.#sending = true;
    const sent = post(`/attempts/${this.attempt.id}/${action}`, { ...body, seq: this.attempt.seq });
    const response = await sent.catch(
      onRefusal((refusal) => say(this.panel.feedback, refusal.message, "bad")),
    );
    this.#sending = false;
    return response ?? null;
  }

  /** @param {Answer} answer */
  async #answer(answer) {
    const { board, panel } = this;
    /** @type {Judged | null} */
    const judged = this.attempt.solved ? null : await this.#send("answers", answer);
    if (!judged) return;
    this.attempt = judged;
    this.#hooks.onAnswer?.(judged, answer);
    if (judged.verdict === "illegal") return refuse(board, panel.feedback, judged);

    const frames = judged.frames ?? [];
    const wrong = judged.verdict === "wrong";
    board.mark();
    say(panel.feedback);
    await board.play(frames);
    explain(board, panel.feedback, judged, wrong ? "bad" : "good");
    panel.markChoice(answer.choice, wrong ? "bad" : "good");
    if (judged.verdict === "continue") board.setMarked([]);
    if (wrong && frames.length > 0) {
      panel.offerRetry();
      await board.pace.pause(this.#hooks.lingerMs ?? SLOW_READER_MS);
      board.mark();
    }
    this.#show();
    if (judged.verdict === "solved") this.#cheer(judged);
  }

  /** @param {Judged} judged */
  #cheer(judged) {
    const { board } = this;
    if (board.element.isConnected) {
      const origin =
        judged.frames?.length && judged.last_move ? board.cell(endsOf(judged.last_move)[1]) : board.grid;
      celebrate(origin, board.grid.clientWidth / 3);
      this.#hooks.onward?.focus({ preventScroll: true });
    }
    this.#hooks.onSolved?.(judged);
  }

  async #undo() {
    const attempt = this.attempt.can_undo && (await this.#send("undo"));
    if (!attempt) return;
    this.attempt = attempt;
    say(this.panel.feedback);
    this.board.mark();
    this.#show();
  }

  async #hint() {
    /** @type {Hint | null} */
    const hint = await this.#send("hint");
    if (!hint) return;
    this.attempt = hint;
    const { move, squares, choice } = hint.answer ?? {};
    explain(this.board, this.panel.feedback, hint, "hint");
    if (move) this.board.demonstrate([move]);
    if (squares) this.board.setMarked(squares);
    this.panel.markChoice(choice, "hint");
    this.panel.show(hint);
    this.#hooks.onHint?.(hint);
  }
}
