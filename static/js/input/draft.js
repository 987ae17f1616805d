// The unfinished row on the screen. It lives in the shell so that a tap shows in the same frame. This only
// fills in what Python rendered, and Python checks the row when it is played.
import { closest, find, findAll, fixture, root } from "../page/dom.js";
import { play, vibrate } from "../page/sounds.js";
import { Drafts } from "../storage/drafts.js";
import { colourOf, Row } from "./row.js";
import { DOUBLE_TAP_MS } from "./taps.js";

/** Every colour sounds the same, so that a code cannot be overheard as it is set. */
const PEG_IN = { pitch: 1100, slideTo: 420, length: 0.045, loudness: 0.7 };
const PEG_OUT = { pitch: 330, slideTo: 520, length: 0.045, loudness: 0.45 };

/** What Python says about the row: its turn key, its save's name, the held pegs, and two refusals. */
const given = () => find("#draft")?.dataset ?? {};
const places = () => findAll("#draft .place");

/** @param {number} colour */
const hasColour = (colour) => colour >= 1 && colour <= Number(given().colours);

export class Draft {
  #send;
  #drafts;
  #messages;
  #turn = "";
  #held = "";
  #row = new Row(0);
  /** @type {(() => void)[] | null} While a row waits for its marks: what has been typed since. */
  #typedAhead = null;
  /** When a row was last played, unless a peg has been touched since. */
  #playedAt = -Infinity;
  /** @type {{slot: string, turn: string} | null} The row that is waiting for its reply. */
  #playing = null;
  /** @type {{slot: string, turn: string} | null} One that was taken, and can go once its mode shows another. */
  #taken = null;
  /** Whether the last key went to the screen, and not to the row. */
  #typedForScreen = false;
  #toldOfChange = "";

  /**
   * @param {import("../protocol.js").Send} send
   * @param {import("../storage/saves.js").Saves} saves
   * @param {import("../page/messages.js").Messages} messages
   */
  constructor(send, saves, messages) {
    this.#send = send;
    this.#drafts = new Drafts(saves);
    this.#messages = messages;
  }

  /** As an event tells of it. */
  get row() {
    return { turn: this.#turn, pegs: [...this.#row.pegs] };
  }

  watch() {
    document.addEventListener("click", (event) => {
      const control = closest(event, "[data-key], [data-place], #main [data-row], #take-back, #play");
      // In Notes a place has an event, and a tap chooses it for the notes alone.
      if (control?.dataset.event) return;
      const { key, place, row } = control?.dataset ?? {};
      if (key) this.place(colourOf(Number(key)));
      else if (place) this.#select(Number(place));
      else if (row) this.#copy(row);
      else if (control?.id === "take-back") this.takeBack();
      else if (control) this.play();
    });
  }

  /** Call after every redraw. The row starts again only when Python's turn key has changed. */
  sync() {
    const { turn = "", slot = "", start: held = "" } = given();
    if (turn !== this.#turn) {
      this.#taken = this.#playing ?? this.#taken;
      if (slot && slot === this.#taken?.slot) {
        if (turn !== this.#taken.turn) this.#drafts.forget(slot, this.#taken.turn);
        this.#taken = null;
      }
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
    });
  }

  takeBack() {
    this.#edit(() => this.#row.takeBack());
  }

  /**
   * A key goes to whatever on the screen has asked for it, and otherwise does what it usually does.
   * @param {string} key Its name in `data-keys`.
   * @param {() => void} [usually]
   * @param {object} [filledIn]
   */
  press(key, usually, filledIn) {
    // An Enter with nothing typed since the last is the same press, which `play` knows.
    const isBareEnter = key === "Enter" && !this.#typedAhead?.length;
    if (!isBareEnter && this.#putOff(() => this.press(key, usually, filledIn))) return;
    const asked = findAll("[data-keys]")
      .map(({ dataset }) => JSON.parse(dataset.keys ?? "")[key])
      .find(Boolean);
    if (key !== "Enter") this.#typedForScreen = asked !== undefined;
    if (asked) this.#sendAndWait({ ...asked, ...filledIn });
    else usually?.();
  }

  /** @param {string} digits */
  #copy(digits) {
    // Whatever is asking for keys, such as the marks of the analysis board, makes way for the row.
    this.press("Escape");
    this.#edit(() => this.#row.copy(digits));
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
    if (isSecondPress || this.#putOff(() => this.play())) return;
    // The marks' last digit has entered them, so an Enter after it has nothing left to do.
    if (this.#typedForScreen && this.#row.order.length === 0) return;
    this.#edit(() => {
      if (!this.#row.isComplete) return this.#messages.notify(given().incomplete ?? "");
      this.#playedAt = performance.now();
      this.#playing = { slot: given().slot ?? "", turn: this.#turn };
      this.#sendAndWait({ type: "play", ...this.row });
    });
  }

  /**
   * A typed digit is a peg, unless the screen has asked for digits itself.
   * @param {number} digit
   */
  type(digit) {
    const asPeg = () => {
      if ("marksFollow" in given() && this.#row.target < 0) {
        this.play();
        this.type(digit);
      } else if (hasColour(colourOf(digit))) this.place(colourOf(digit));
    };
    this.press("digit", asPeg, { digit });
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
    // Quick typing must not be lost. But while the engine downloads, the wait is long and in plain view.
    if (root.dataset.engine === "ready" || !("downloading" in root.dataset)) this.#typedAhead?.push(action);
    return this.#typedAhead !== null;
  }

  #marked() {
    const waiting = this.#typedAhead ?? [];
    this.#typedAhead = this.#playing = null;
    this.#paint();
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
    this.#typedForScreen = false;
    const before = this.#row.faces;
    change();
    this.#paint();
    this.#save();
    this.#click(before);
    this.#announceChanges(before);
  }

  /** @param {string[]} before The row's faces. */
  #click(before) {
    const changed = this.#row.faces.filter((face, index) => face !== before[index]);
    if (changed.length === 0) return;
    play([changed.some(Boolean) ? PEG_IN : PEG_OUT]);
    vibrate([8]);
  }

  /**
   * Say what each changed place now holds. A secret code is not spoken, as others could hear or read it back.
   * @param {string[]} before The row's faces.
   */
  #announceChanges(before) {
    const secret = "secret" in given() && fixture("secret-peg").getAttribute("value");
    const { faces } = this.#row;
    const changes = places().flatMap((place, index) => {
      if (faces[index] === before[index]) return [];
      const [name, empty] = [...place.children].map(({ textContent }) => textContent);
      return `${name}${faces[index] ? secret || faces[index] : empty}`;
    });
    if (changes.length) this.#messages.announce(changes.join(", "));
  }

  /** A row with no slot is a secret code, and is never saved. */
  #save() {
    const { slot } = given();
    const { pegs, order } = this.#row;
    if (slot) this.#drafts.keep(slot, { turn: this.#turn, pegs, order });
  }

  /** @returns {boolean} Whether a row was saved for this turn. */
  #restore() {
    const saved = this.#drafts.find(given().slot ?? "", this.#turn);
    if (saved) this.#row.restore(saved, hasColour);
    return saved !== undefined;
  }

  /** What Python has said about one row must go when the row is another. */
  #tellOfChange() {
    const about = find("[data-about-row]")?.dataset.aboutRow;
    const stale = about && about !== this.#row.digits ? `${this.#turn} ${about}` : "";
    if (stale && stale !== this.#toldOfChange) this.#send({ type: "row_changed" });
    this.#toldOfChange = stale;
  }

  #paint() {
    const { faces, target, isComplete } = this.#row;
    for (const [index, place] of places().entries()) {
      if (faces[index]) place.dataset.peg = faces[index];
      else delete place.dataset.peg;
      place.setAttribute("aria-current", String(index === target));
    }
    const filled = isComplete ? "complete" : "unfinished";
    // A ready engine answers within a frame or two, which showing the wait would only delay.
    const isWaiting = this.#typedAhead && root.dataset.engine !== "ready";
    root.dataset.row = !this.#turn ? "none" : isWaiting ? "waiting" : filled;
    this.#tellOfChange();
    const note = find("#same");
    const same = find(`#rows [data-row="${faces.join("")}"]`)?.dataset.same ?? "";
    if (note && note.dataset.says !== same) note.textContent = note.dataset.says = same;
  }
}
