/** Runs a board's work one job at a time, with pauses for the eye that an impatient learner can cut short. */
export class Pace {
  #jobs = 0;
  #last = Promise.resolve();
  #hurried = false;
  /** @type {(() => void) | null} */
  #endPause = null;

  get busy() {
    return this.#jobs > 0;
  }

  /** @param {() => Promise<void>} job */
  run(job) {
    this.hurry();
    const done = (this.#jobs++ > 0 ? this.#last.then(job) : job()).finally(() => {
      this.#jobs--;
      this.#hurried = false;
    });
    // The caller gets the failure; the next job only waits.
    this.#last = done.then(null, () => {});
    return done.then();
  }

  /** @param {number} milliseconds */
  async pause(milliseconds) {
    if (this.#hurried || this.#jobs > 1) return;
    await new Promise((resolve) => {
      this.#endPause = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
    this.#endPause = null;
  }

  /** Ends the present pause, and skips those left in its job. */
  hurry() {
    if (!this.#endPause) return;
    this.#hurried = this.busy;
    this.#endPause();
  }
}
