import { showCaptured } from "../board/captured.js";
import { button, html, pieceImage, setAttributes } from "../lib/dom.js";
import { starRow } from "../lib/stars.js";
import { t } from "../lib/words.js";
import { makeRoom } from "./room.js";

/** @import { Attempt } from "./attempt.js" */
/** @typedef {Record<"undo" | "restart" | "hint" | "done" | "retry", () => unknown>} Actions */

/**
 * The second half of a double click on "Next" lands on the next exercise, and must not cost a star there.
 * @param {() => unknown} action
 * @returns {(event: MouseEvent) => unknown}
 */
const singleClick = (action) => (event) => event.detail < 2 && action();

/** What stands beside an exercise's board: the task, the feedback and the buttons. */
export class Panel {
  prompt = html("p", { class: "prompt", tabindex: -1, "aria-live": "polite", "data-spoken": true });
  feedback = html("p", { class: "feedback", role: "status", "data-spoken": true });
  #choices = html("div", {
    class: "choices",
    hidden: true,
    role: "group",
    "aria-label": t("choices"),
    "data-spoken": true,
  });
  #tally = html("p", { class: "tally" });
  #captured = html("div", { class: "captured" });
  #stars = html("span");
  #actionBar = html("div", { class: "actions" });
  #onward;
  #choose;
  #buttons;

  /**
   * @param {HTMLElement} element
   * @param {Actions} actions
   * @param {(choice: string) => unknown} choose
   * @param {HTMLElement} [onward] The page's own button, shown once the exercise is solved.
   */
  constructor(element, actions, choose, onward) {
    this.#choose = choose;
    this.#onward = onward;
    /** @param {keyof Actions} name @param {string} icon @param {string} look */
    const make = (name, icon, look) =>
      button(
        { label: t(name), icon, class: look },
        name === "undo" ? actions.undo : singleClick(actions[name]),
      );
    this.#buttons = {
      undo: make("undo", "undo", "tool"),
      restart: make("restart", "restart", "tool"),
      hint: make("hint", "hint", "tool"),
      done: make("done", "tick", "primary big"),
      retry: make("retry", "undo", "primary big"),
    };
    const coach = html("div", { class: "coach" }, pieceImage("wN"), this.feedback);
    this.#actionBar.append(...Object.values(this.#buttons), onward ?? "");
    const status = html("div", { class: "row spread status" }, this.#tally, this.#captured);
    element.classList.add("panel");
    element.replaceChildren(this.prompt, this.#choices, coach, status, this.#actionBar);
  }

  /** @param {HTMLElement} board Shrinks, where it must, to keep the feedback, the choices and the stars in sight. */
  standUnder(board) {
    makeRoom(board, this.#actionBar, [this.feedback, this.#choices, this.#stars]);
  }

  /** @param {Attempt} attempt */
  #offer({ id, choices, input, moves_made, solved }) {
    // Choices that were tried keep their marks until the question changes.
    const question = `${id} ${moves_made}`;
    if (solved || question === this.#choices.dataset.question) return;
    setAttributes(this.#choices, { "data-question": question, hidden: input !== "choice" });
    const offered = choices.map((choice) => {
      const element = button(
        { label: choice.label },
        singleClick(() => this.#choose(choice.id)),
      );
      return setAttributes(element, { "data-choice": choice.id });
    });
    this.#choices.replaceChildren(...offered);
  }

  /** @param {Attempt} attempt */
  show(attempt) {
    const { undo, hint, done, retry } = this.#buttons;
    if (this.prompt.textContent !== attempt.prompt) this.prompt.textContent = attempt.prompt;
    this.#offer(attempt);
    // A button that is disabled outright would drop the keyboard's focus.
    setAttributes(undo, {
      "aria-disabled": String(!attempt.can_undo),
      hidden: attempt.solved || attempt.input !== "move",
    });
    hint.hidden = attempt.solved;
    /** @type {Element} */ (hint.lastElementChild).textContent = t(attempt.hints < 2 ? "hint" : "show-me");
    done.hidden = attempt.solved || attempt.input !== "squares";
    retry.hidden = true;
    if (this.#onward) this.#onward.hidden = !attempt.solved;
    for (const choice of this.#choices.querySelectorAll("button")) choice.disabled = attempt.solved;
    showCaptured(this.#captured, attempt.captured);

    const { par, moves_made: made } = attempt;
    const counts = attempt.input === "move" && par !== null && par > 1;
    this.#stars.replaceChildren(starRow(attempt.stars ?? 0));
    this.#tally.replaceChildren(attempt.solved ? this.#stars : "", counts ? t("par", { made, par }) : "");
  }

  offerRetry() {
    this.#buttons.retry.hidden = false;
  }

  /** @param {string | undefined} id @param {"good" | "bad" | "hint"} tone */
  markChoice(id, tone) {
    for (const choice of this.#choices.querySelectorAll("button")) {
      if (choice.dataset.choice === id) choice.className = `button ${tone}`;
    }
  }
}
