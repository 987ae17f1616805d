// The page's end of the line to Python. It passes events in order, and notices when no answer comes.

/** @typedef {import("../protocol.js").ShellEvent} ShellEvent */
/** @typedef {import("../protocol.js").Reply} Reply */
/** @typedef {"old" | "wasm" | "download" | "stalled" | "crash"} Failure index.html has words for each. */
/** @typedef {"loading" | "ready" | Failure} Status */

/** @typedef {{event: ShellEvent, answered: () => void}} Sent */

/** The time, which goes with every event. */
export const timeNow = () => ({
  clock: [Date.now(), Math.round(performance.now()), -new Date().getTimezoneOffset()],
  midnight: new Date().setHours(24, 0, 0, 0),
});

/** Seconds without a byte or a reply before the player is told. The wait itself goes on. */
const PATIENCE = 15;

export class Engine {
  #apply;
  #showStatus;
  #onCrash = () => {};
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Sent[]} Events that are with the worker, oldest first. */
  #pending = [];
  /** @type {Sent[] | null} Until the first screen is drawn: the events that are waiting for their turn. */
  #early = [];
  /** @type {Sent[]} Those that have had it. */
  #caughtUp = [];
  /** @type {string | null} The latest screen that they have led to. */
  #firstScreen = null;
  /** Whether a reply's effects are being carried out. An event that they send waits behind no other. */
  #isApplying = false;
  #askedAhead = 0;
  /** @type {(drawn?: string) => void} */
  #onDrawnAhead = () => {};
  #silentFor = 0;
  /** @type {Failure | null} */
  #failure = null;

  /**
   * @param {(reply: Reply) => void} apply
   * @param {(status: Status) => void} showStatus
   */
  constructor(apply, showStatus) {
    this.#apply = apply;
    this.#showStatus = showStatus;
  }

  get isRunning() {
    return this.#worker !== undefined;
  }

  /** Whether every event has had its reply. */
  get isIdle() {
    return this.isRunning && this.#pending.length === 0;
  }

  /**
   * @param {ShellEvent} event
   * @returns {Promise<void>} Resolves once the reply is on the screen.
   */
  send(event) {
    return new Promise((answered) => {
      if (this.#early && !this.#isApplying) this.#early.push({ event, answered });
      else this.#post({ event, answered });
    });
  }

  /**
   * Have screens drawn for a later visit. This takes the place of any earlier request, and any event halts it.
   * @param {ShellEvent} start
   * @param {ShellEvent & {type: "archive"}} archive Its text can be a megabyte, which is slow to write as JSON.
   * @param {(drawn?: string) => void} onDrawn Is given nothing once all are drawn.
   */
  drawAhead(start, archive, onDrawn) {
    this.#onDrawnAhead = onDrawn;
    const request = JSON.stringify({ start: { ...start, ...timeNow() }, archive: { ...archive, text: "" } });
    this.#worker?.postMessage({ request, records: archive.text, asked: ++this.#askedAhead });
  }

  goOnDrawingAhead() {
    this.#worker?.postMessage({ asked: this.#askedAhead });
  }

  /**
   * @param {Promise<Worker>} launched
   * @param {() => ShellEvent} firstEvent Made at the last moment, so that it tells of storage as it is then.
   * @param {() => void} onCrash
   * @returns {Promise<void>} Resolves when the first screen is drawn, and so never if the launch fails.
   */
  start(launched, firstEvent, onCrash) {
    this.#onCrash = onCrash;
    // Counting ticks, not reading a clock, keeps a phone's sleep from looking like a stall.
    setInterval(() => this.#countSilence(), 1000);
    return new Promise((resolve) => {
      launched.then(
        (worker) => this.#connect(worker, firstEvent()).then(resolve),
        // As with fetch itself, a TypeError stands for any file that did not arrive.
        (error) => this.#fail(error instanceof TypeError ? "download" : "crash", error),
      );
    });
  }

  /** @param {Failure} failure Why it cannot be started at all. */
  refuse(failure) {
    this.#setFailure(failure);
  }

  signOfLife() {
    this.#silentFor = 0;
    if (this.#failure) this.#setFailure(null);
  }

  /**
   * @param {Worker} worker
   * @param {ShellEvent} firstEvent
   * @returns {Promise<void>}
   */
  #connect(worker, firstEvent) {
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (error) => this.#fail("crash", error.message);
    // The first event tells of storage as it is now.
    const early = this.#early?.filter(({ event }) => event.type !== "stored") ?? [];
    return new Promise((answered) => {
      this.#early = [{ event: firstEvent, answered }, ...early];
      this.#catchUp();
    });
  }

  /**
   * Give Python the next early event, now that it has all that the last one asked for, such as the records.
   * Nothing is drawn until there are none left, so that a board which is in use does not blink.
   */
  #catchUp() {
    const next = this.#early?.shift();
    if (next) return this.#post({ event: next.event, answered: () => this.#caughtUp.push(next) });
    this.#early = null;
    this.#carryOut(() => this.#apply({ html: this.#firstScreen, effects: [], wake: null }));
    this.#setFailure(null);
    for (const { answered } of this.#caughtUp.splice(0)) answered();
  }

  /** @param {Sent} sent */
  #post(sent) {
    this.#pending.push(sent);
    this.#worker?.postMessage(JSON.stringify({ ...timeNow(), ...sent.event }));
  }

  /** @param {string | {tick?: true, drawn?: string, asked?: number, error?: string}} message */
  #receive(message) {
    if (typeof message !== "string" && message.asked) {
      if (message.asked === this.#askedAhead) this.#onDrawnAhead(message.drawn);
    } else if (typeof message !== "string" && message.tick) {
      // The reply to an event that is on its way will set the alarm again.
      if (this.isIdle) this.send({ type: "tick" });
    } else {
      this.#carryOut(() => {
        if (typeof message !== "string") throw message.error;
        this.#take(JSON.parse(message));
      });
      this.#pending.shift()?.answered();
      if (this.#early && this.#pending.length === 0) this.#catchUp();
    }
  }

  /** @param {Reply} reply */
  #take(reply) {
    this.signOfLife();
    if (reply.refused) console.error(`The engine refused an event: ${reply.refused}`);
    // The worker keeps the timer, as a hidden page's own timers may run only once a minute.
    this.#worker?.postMessage({ wake: reply.wake });
    if (!this.#early) return this.#apply(reply);
    this.#firstScreen = reply.html ?? this.#firstScreen;
    // The address is not to be corrected for a page that the player has since left.
    const hasLeft = this.#early.some(({ event }) => event.type === "go");
    const effects = reply.effects.filter((effect) => !(hasLeft && effect.do === "address"));
    this.#apply({ ...reply, effects, html: null });
  }

  /** @param {() => void} work */
  #carryOut(work) {
    this.#isApplying = true;
    try {
      work();
    } catch (error) {
      this.#fail("crash", error);
    }
    this.#isApplying = false;
  }

  #countSilence() {
    this.#silentFor = this.isIdle ? 0 : this.#silentFor + 1;
    if (this.#silentFor === PATIENCE) this.#setFailure("stalled");
  }

  /**
   * @param {Failure} failure
   * @param {unknown} cause
   */
  #fail(failure, cause) {
    console.error(cause);
    if (failure === "crash") this.#onCrash();
    this.#setFailure(failure);
  }

  /** @param {Failure | null} failure */
  #setFailure(failure) {
    // Only a stall can pass. Any other failure stands, as the first cause is the one to tell.
    if (this.#failure && this.#failure !== "stalled") return;
    this.#failure = failure;
    this.#showStatus(failure ?? (this.#early ? "loading" : "ready"));
  }
}
