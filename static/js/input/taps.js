// Makes the clicks that reach the page match what the thumbs meant. Browsers give no click for touches that
// overlap, and two for a double tap. A redraw can also put another control under a finger.
import { controlAt, meaningOf } from "./meaning.js";

export const DOUBLE_TAP_MS = 350;
/** How far a thumb can stray, in pixels, and still be on the same spot. */
const SLOP = 24;
/** Controls that act on every tap. */
const REPEATING = "[data-repeats], [role=switch], summary, input, textarea";

/** @typedef {{clientX: number, clientY: number}} Point */

/** @type {(one: Point, other: Point) => boolean} */
const areNear = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SLOP;

export class DoubleTaps {
  /** @type {(Point & {timeStamp: number, byKey: boolean, repeats: () => boolean}) | null} */
  #first = null;

  /**
   * A second tap, or a second Enter, is dropped wherever it lands, as another control may have just taken the
   * first one's place. It counts only if the first was on a control that acts on every tap, and is still there.
   * @param {Point & {timeStamp: number, detail: number}} click
   * @param {boolean} byTouch Safari counts a mouse's clicks, but not taps.
   * @param {() => boolean} repeats Whether this click's control acts on every tap. It is asked at the next.
   */
  isSecond({ clientX, clientY, timeStamp, detail }, byTouch, repeats) {
    const first = this.#first;
    const click = { clientX, clientY, timeStamp, byKey: detail === 0, repeats };
    if (first?.byKey === click.byKey) {
      const isQuick = byTouch || click.byKey ? timeStamp - first.timeStamp < DOUBLE_TAP_MS : detail > 1;
      if (isQuick && (click.byKey || areNear(first, click)) && !first.repeats()) return true;
    }
    this.#first = click;
    return false;
  }

  forget() {
    this.#first = null;
  }
}

export class Thumbs {
  /** @type {Map<number, {at: Point, press: (() => void) | null, overlaps: boolean}>} In the order they landed. */
  #down = new Map();

  /**
   * @param {number} id
   * @param {Point} at
   * @param {() => void} press
   */
  land(id, at, press) {
    // A touch that ended unheard may have had the same id.
    this.forget(id);
    const overlaps = this.#down.size > 0;
    for (const other of this.#down.values()) other.overlaps = true;
    this.#down.set(id, { at, press, overlaps });
  }

  /**
   * A pinch or a scroll presses nothing.
   * @param {number} id
   * @param {Point} to
   */
  slide(id, to) {
    const thumb = this.#down.get(id);
    if (thumb && !areNear(thumb.at, to)) for (const any of this.#down.values()) any.press = null;
  }

  /**
   * Thumbs press in the order in which they landed, whichever lifts first.
   * @param {number} id
   * @returns {boolean} Whether this has dealt with the touch, so that the browser should not.
   */
  lift(id) {
    const overlaps = this.#down.get(id)?.overlaps ?? false;
    for (const [other, thumb] of overlaps ? this.#down : []) {
      thumb.press?.();
      thumb.press = null;
      if (other === id) break;
    }
    this.forget(id);
    return overlaps;
  }

  /** @param {number} id */
  forget(id) {
    this.#down.delete(id);
  }

  /** @param {number[]} ids The touches that there are. One whose element was redrawn away ends unheard. */
  keepOnly(ids) {
    for (const id of this.#down.keys()) if (!ids.includes(id)) this.forget(id);
  }
}

function watchThumbs() {
  const thumbs = new Thumbs();
  /** @type {(name: "touchstart" | "touchmove" | "touchend" | "touchcancel", act: (touch: Touch, event: TouchEvent) => void) => void} */
  const on = (name, act) =>
    document.addEventListener(
      name,
      (event) => {
        for (const touch of event.changedTouches) act(touch, event);
      },
      { passive: name !== "touchend" },
    );
  // Listening for touches is also what makes iOS show :active.
  on("touchstart", ({ identifier, clientX, clientY, target }, { touches }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    thumbs.keepOnly([...touches].map((touch) => touch.identifier));
    thumbs.land(identifier, { clientX, clientY }, () => button?.click());
  });
  on("touchmove", (touch) => thumbs.slide(touch.identifier, touch));
  on(
    "touchend",
    (touch, event) => thumbs.lift(touch.identifier) && event.cancelable && event.preventDefault(),
  );
  on("touchcancel", (touch) => thumbs.forget(touch.identifier));
}

/**
 * @param {MouseEvent} click
 * @returns {() => boolean} Whether its control acts on every tap, and is the same one in the same place.
 */
function stillRepeats({ target, clientX, clientY, detail }) {
  const repeats = target instanceof Element && target.closest(REPEATING) !== null;
  const meaning = meaningOf(controlAt(target));
  const there = () => (detail === 0 ? document.activeElement : document.elementFromPoint(clientX, clientY));
  return () => repeats && meaningOf(controlAt(there())) === meaning;
}

function watchDoubleTaps() {
  const taps = new DoubleTaps();
  let byTouch = false;
  /** @type {{control: HTMLElement | null, meaning: string}} What the finger came down on. */
  let pressed = { control: null, meaning: "" };
  addEventListener("pointerdown", ({ pointerType, target }) => {
    byTouch = pointerType !== "mouse";
    pressed = { control: controlAt(target), meaning: meaningOf(controlAt(target)) };
  });
  addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || taps.forget());
  /** @param {MouseEvent} click */
  const dropUnmeant = (click) => {
    // The shell's own clicks, for a key or for overlapping thumbs, are all meant.
    if (!click.isTrusted) return;
    const control = controlAt(click.target);
    const hasChanged =
      click.detail > 0 && control === pressed.control && meaningOf(control) !== pressed.meaning;
    if (!hasChanged && !taps.isSecond(click, byTouch, stillRepeats(click))) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", dropUnmeant, true);
}

export function watchTaps() {
  watchThumbs();
  watchDoubleTaps();
}
