// A queue of jobs that wait for an idle frame, so that they never delay the drawing of a play.

/** The longest that a job waits: enough to find an idle frame, and too short to be noticed. */
const MAX_WAIT_MS = 120;
/** The time that jobs may take in one frame. The browser needs several times more to show them. */
const FRAME_BUDGET_MS = 1.5;

export class IdleQueue {
  /** @type {{job: () => void, since: number}[]} */
  #waiting = [];
  #awaitFrame;

  /** @param {() => void} awaitFrame */
  constructor(awaitFrame) {
    this.#awaitFrame = awaitFrame;
  }

  /** @param {() => void} job */
  later = (job) => {
    // A page that is out of sight has no frames.
    if (document.hidden) return job();
    this.#waiting.push({ job, since: performance.now() });
    this.#awaitFrame();
  };

  /** Call it in each frame. @param {boolean} idle */
  run(idle) {
    const start = performance.now();
    while (this.#waiting.length) {
      const overdue = start - this.#waiting[0].since > MAX_WAIT_MS;
      if (!overdue && !(idle && performance.now() - start < FRAME_BUDGET_MS))
        return this.#awaitFrame();
      this.#waiting.shift()?.job();
    }
  }
}
