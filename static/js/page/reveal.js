// What follows a move: its marks land one at a time, the covers open, and a win is cheered.
//
// Python has drawn it all already, and a screen reader has been told, so nothing waits for this. Only a move sets
// it off, so a reload, Back or a past game replays nothing.
import { celebrate } from "./celebration.js";
import { animate, find, findAll, wantsMotion } from "./dom.js";
import { play } from "./sounds.js";

/** @type {Record<string, import("./sounds.js").Note>} Filled rings, hollow is soft and lower, and none is a knock. */
const MARKS = {
  filled: { pitch: 1046.5, length: 0.2, loudness: 0.7 },
  hollow: { pitch: 523.25, length: 0.16, loudness: 0.8, wave: "sine" },
  none: { pitch: 260, slideTo: 170, length: 0.09, loudness: 0.7 },
};
/** @type {import("./sounds.js").Note} */
const COVER = { pitch: 300, slideTo: 480, length: 0.07, loudness: 0.35, wave: "sine" };

/** Chromium can animate a drawing's `transform` off the page's thread, which it never does for its `scale`. */
const POP = { transform: ["scale(0)", "scale(1.35)", "scale(1)"], easing: "ease-out" };
const POP_MS = 160;
/** From the first mark's landing to the last one's, on a full row. */
const MARKS_MS = 300;
const COVER_MS = 200;
const BETWEEN_COVERS_MS = 50;
/** On a large board, how well a game was played can take a while to work out. */
const CHEER_AWAITED_MS = 5000;

/**
 * Call as an event is sent, and call what it returns once the reply is on the screen.
 * @param {{type: string}} event
 * @returns {(() => void) | undefined}
 */
export function revealAfter({ type }) {
  if (!["play", "give_up", "marks", "marks_digit"].includes(type)) return undefined;
  const draft = find("#draft:not([data-secret]), #unmarked");
  if (!draft) return undefined;
  const newRow = `#row-${findAll("#rows > :not(#unmarked)").length + 1}`;
  const { top } = draft.getBoundingClientRect();
  return () => {
    const row = find(newRow);
    const landed = row ? landMarks(row) : 0;
    if (!find("#result")) return;
    if (row) glide(top - row.getBoundingClientRect().top);
    const opened = openCovers(landed);
    for (const words of findAll("#result, #side > *"))
      animate(words, { opacity: [0, 1] }, { duration: COVER_MS, delay: landed });
    cheerAfter(wantsMotion() ? opened : landed);
  };
}

/**
 * @param {HTMLElement} row
 * @returns {number} Milliseconds until the next thing can begin.
 */
function landMarks(row) {
  // Under the pegs, each place has its turn. In a block, only the marks that were earned do.
  const marks = findAll("[data-mark], .marks[data-size] circle", row);
  const gap = MARKS_MS / (findAll(".peg", row).length - 1);
  const letters = findAll(".letters b", row).filter((letter) => letter.offsetParent);
  for (const shown of [marks, letters])
    for (const [index, mark] of shown.entries()) animate(mark, POP, { duration: POP_MS, delay: index * gap });
  const landed = marks.length * gap;
  for (const count of findAll(".aside", row))
    animate(count, { opacity: [0, 1] }, { duration: 50, delay: landed });
  const tune = marks.map((mark, index) => ({
    ...MARKS[mark.dataset.mark ?? mark.classList[0]],
    at: (index * gap) / 1000,
  }));
  // In a room, every row sounds alike, as a neighbour has the same code to break.
  const isOverheard = find("#app[data-page=room]") !== null;
  play(tune.length && !isOverheard ? tune : [MARKS.none]);
  return isOverheard ? MARKS_MS + POP_MS : landed;
}

/** @param {number} distance How far the result has pushed the board, which would otherwise jump from under the eye. */
function glide(distance) {
  for (const tray of findAll("#board"))
    animate(tray, { translate: [`0 ${distance}px`, "0 0"] }, { duration: MARKS_MS, easing: "ease-out" });
}

/**
 * @param {number} start In milliseconds from now.
 * @returns {number} When the last is open.
 */
function openCovers(start) {
  const delays = findAll(".uncovered .peg").map((peg, place) => {
    const delay = start + place * BETWEEN_COVERS_MS;
    animate(peg, { scale: ["1 1", "1 0"] }, { duration: COVER_MS, delay, pseudoElement: "::before" });
    return delay;
  });
  if (wantsMotion()) play(delays.map((delay) => ({ ...COVER, at: delay / 1000 })));
  return Math.max(start, ...delays) + COVER_MS / 2;
}

/** @param {number} delay In milliseconds. */
function cheerAfter(delay) {
  const { hash } = location;
  const tooLate = performance.now() + CHEER_AWAITED_MS;
  const look = () => {
    const result = find("#result");
    if (!result || location.hash !== hash || performance.now() > tooLate) return;
    const cheer = /** @type {import("./celebration.js").Cheer | undefined} */ (result.dataset.cheer);
    if (cheer) celebrate(cheer);
    else setTimeout(look, 50);
  };
  setTimeout(look, delay);
}
