// The unfinished row on the screen. It lives in the shell so that a tap shows in the same frame. This only
// fills in what Python rendered, and Python checks the row when it is played.
import { closest, eventOf, find, findAll, root } from "../page/dom.js";
import { feel } from "../page/haptics.js";
import { Row } from "./row.js";
import { DOUBLE_TAP_MS } from "./taps.js";

/** What Python says about the row: its turn key, its save's name, the held pegs, and two refusals. */
const given = () => find("#draft")?.dataset ?? {};
const places = () => findAll("#draft .place");

/** @param {number} colour */
const hasColour = (colour) => find(`#keys [data-key="${colour}"]`) !== null;

export class Draft {
  #send;
  #saves;
  #messages;
  #turn = "";
  #held = "";
  #row = new Row(0);
  /** @type {(() => void)[] | null} While a row waits for its marks: what has been typed since. */
  #typedAhead = null;
  /** When a row was last played, unless a peg has been touched since. */
  #playedAt = -Infinity;

  /**
   * @param {import("../protocol.js").Send} send
   * @param {import("../storage/saves.js").Saves} saves
   * @param {import("../page/messages.js").Messages} messages
   */
  constructor(send, saves, messages) {
    this.#send = send;
    this.#saves = saves;
    this.#messages = messages;
  }

  /** As an event tells of it. */
  get row() {
    return { turn: this.#turn, pegs: [...this.#row.pegs] };
  }

  watch() {
    document.addEventListener("click", (event) => {
      const control = closest(event, "[data-key], [data-place], #main [data-row], #take-back, #play");
      const { key, place, row } = control?.dataset ?? {};
      if (key) this.place(Number(key));
      else if (place) this.#select(Number(place));
      else if (row) this.#edit(() => this.#row.copy(row));
      else if (control?.id === "take-back") this.takeBack();
      else if (control) this.play();
    });
  }

  /** Call after every redraw. The row starts again only when Python's turn key has changed. */
  sync() {
    const { turn = "", start: held = "" } = given();
    if (turn !== this.#turn) {
      this.#turn = turn;
      this.#row = new Row(places().length);
      this.#held = this.#restore() ? held : "";
    }
    if (held !== this.#held) {
      this.#row.carry(held, this.#held);
      this.#held = held;
      this.#save();
    }
    this.#paint();
  }

  /** @param {number} colour */
  place(colour) {
    this.#edit(() => {
      if (this.#row.target < 0) return this.#messages.notify(given().full ?? "");
      this.#row.fill(this.#row.target, colour);
      feel("peg");
    });
  }

  takeBack() {
    this.#edit(() => this.#row.takeBack());
  }

  /** @param {number} step */
  move(step) {
    this.#edit(() => {
      this.#row.move(step);
      places()[this.#row.target].focus();
    });
  }

  play() {
    // A second Enter straight after the first is the same intent, even if held pegs have filled the row again.
    const isSecondPress =
      this.#typedAhead?.length === 0 || performance.now() - this.#playedAt < DOUBLE_TAP_MS;
    if (isSecondPress) return;
    this.#edit(() => {
      if (!this.#row.isComplete) return this.#messages.notify(given().incomplete ?? "");
      this.#playedAt = performance.now();
      this.#sendAndWait({ type: "play", ...this.row });
    });
  }

  /**
   * A typed digit is a peg, unless the screen has asked for digits itself.
   * @param {number} digit
   */
  type(digit) {
    if (this.#putOff(() => this.type(digit))) return;
    const asking = find("[data-digits]");
    if (asking) this.#sendAndWait(eventOf(asking, { digit }));
    else if (hasColour(digit)) this.place(digit);
  }

  /** @param {import("../protocol.js").ShellEvent} event One whose reply decides what later keys mean. */
  #sendAndWait(event) {
    this.#typedAhead = [];
    this.#send(event).then(() => this.#marked());
  }

  /**
   * @param {() => void} action
   * @returns {boolean} Whether it must wait for a reply.
   */
  #putOff(action) {
    this.#playedAt = -Infinity;
    // Quick typing must not be lost. But while the engine loads, the wait is long and in plain view.
    if (root.dataset.engine === "ready") this.#typedAhead?.push(action);
    return this.#typedAhead !== null;
  }

  #marked() {
    const waiting = this.#typedAhead ?? [];
    this.#typedAhead = null;
    this.#paint();
    if (find("#result.won")) feel("win");
    for (const action of waiting) action();
  }

  /** @param {number} place */
  #select(place) {
    this.#edit(() => {
      this.#row.selected = place;
    });
  }

  /** @param {() => void} change */
  #edit(change) {
    if (this.#putOff(() => this.#edit(change)) || !this.#turn) return;
    this.#messages.clear();
    change();
    this.#paint();
    this.#save();
  }

  /** A row with no slot is a secret code, and is never saved. */
  #save() {
    const { slot } = given();
    const { pegs, order } = this.#row;
    if (slot) this.#saves.save(`draft.${slot}`, JSON.stringify({ format: 1, turn: this.#turn, pegs, order }));
  }

  /** @returns {boolean} Whether a row was saved for this turn. */
  #restore() {
    try {
      const saved = JSON.parse(this.#saves.read(`draft.${given().slot}`) ?? "");
      if (saved.turn === this.#turn) this.#row.restore(saved, hasColour);
      return saved.turn === this.#turn;
    } catch {
      return false;
    }
  }

  #paint() {
    const { pegs, target, digits, isComplete } = this.#row;
    for (const [index, place] of places().entries()) {
      if (pegs[index]) place.dataset.peg = String(pegs[index]);
      else delete place.dataset.peg;
      place.setAttribute("aria-current", String(index === target));
    }
    const filled = isComplete ? "complete" : "unfinished";
    root.dataset.row = !this.#turn ? "none" : this.#typedAhead ? "waiting" : filled;
    // The coach's answer about a row is shown only under that row.
    for (const answer of findAll("[data-about-row]")) answer.hidden = answer.dataset.aboutRow !== digits;
    const note = find("#same");
    const same = find(`#rows [data-row="${digits}"]`)?.dataset.same ?? "";
    if (note && note.dataset.says !== same) note.textContent = note.dataset.says = same;
  }
}
