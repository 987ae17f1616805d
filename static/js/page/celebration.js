// A win's fanfare and confetti, in proportion to it.
import { animate, findAll, wantsMotion } from "./dom.js";
import { play, vibrate } from "./sounds.js";

/** @typedef {"plain" | "lucky" | "reasoned" | "sharp" | "flawless" | "child"} Cheer */

const [C, D, E, G, A] = [523.25, 587.33, 659.25, 783.99, 880];

/**
 * A run of notes that ends on a chord, how much confetti each burst throws, and how often the code hops.
 * @type {Record<Cheer, {run: number[], chord: number[], bursts: number[], hops: number}>}
 */
const CHEERS = {
  plain: { run: [C, E], chord: [G], bursts: [16], hops: 1 },
  lucky: { run: [G, A, G, A], chord: [2 * D], bursts: [30], hops: 1 },
  reasoned: { run: [C, E, G], chord: [E, 2 * C], bursts: [40], hops: 1 },
  sharp: { run: [C, E, G, 2 * C], chord: [G, 2 * C, 2 * E], bursts: [40, 30], hops: 2 },
  flawless: {
    run: [G / 2, C, E, G, 2 * C, 2 * E],
    chord: [C, G, 2 * E, 2 * G],
    bursts: [50, 40, 30],
    hops: 2,
  },
  child: {
    run: [C, E, G, 2 * C, G, 2 * C, 2 * D, 2 * E],
    chord: [C, G, 2 * E, 2 * G],
    bursts: [50, 40, 40, 40],
    hops: 4,
  },
};
const NOTE_SECONDS = 0.09;
const BETWEEN_BURSTS_MS = 320;
const HOP_MS = 400;
const INPUTS = ["pointerdown", "keydown"];

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/**
 * @param {Cheer} cheer
 * @returns {import("./sounds.js").Note[]}
 */
function fanfare(cheer) {
  const { run, chord } = CHEERS[cheer];
  const end = run.length * NOTE_SECONDS;
  return [
    ...run.map((pitch, index) => ({ pitch, at: index * NOTE_SECONDS, loudness: 0.8 })),
    ...chord.map((pitch) => ({ pitch, at: end, length: 0.5 + end, loudness: 1 / Math.sqrt(chord.length) })),
  ];
}

/**
 * Throw confetti up from the middle of the window. It lies over everything, and takes no taps.
 * @param {number} pieces
 * @param {number} delay In milliseconds.
 */
export function confetti(pieces, delay = 0) {
  if (!wantsMotion()) return;
  const shower = document.createElement("div");
  shower.className = "confetti";
  document.body.append(shower);
  // A small handful stays near where it was thrown.
  const reach = Math.min(1, 0.4 + pieces / 70);
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = shower.appendChild(document.createElement("i"));
    piece.dataset.peg = String((index % 8) + 1);
    const [across, up] = [between(-60, 60) * reach, between(12, 42) * reach];
    const path = [
      { translate: "0 0", scale: 0.3, opacity: 1, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      {
        translate: `${0.7 * across}vw ${-up}vh`,
        scale: 1,
        offset: 0.3,
        easing: "cubic-bezier(0.5, 0, 0.9, 0.7)",
      },
      { opacity: 1, offset: 0.85 },
      {
        translate: `${across}vw ${55 - up}vh`,
        rotate: `1 ${between(-1, 1)} 1 ${between(1, 3)}turn`,
        opacity: 0,
      },
    ];
    return piece.animate(path, { duration: between(1100, 1800), delay }).finished;
  });
  const clear = () => {
    shower.remove();
    for (const input of INPUTS) removeEventListener(input, clear);
  };
  Promise.allSettled(flights).then(clear);
  // A player who taps or types has moved on, and a slow phone then has better things to draw.
  for (const input of INPUTS) addEventListener(input, clear);
}

/** @param {Cheer} cheer */
export function celebrate(cheer) {
  const { bursts, hops } = CHEERS[cheer];
  play(fanfare(cheer));
  vibrate([...bursts.flatMap(() => [30, 60]), 90]);
  for (const [index, pieces] of bursts.entries()) confetti(pieces, index * BETWEEN_BURSTS_MS);
  for (const [place, peg] of findAll("#code-row .peg").entries()) {
    const hop = { translate: ["0 0", "0 -22%", "0 0"], easing: "ease-in-out" };
    animate(peg, hop, { duration: HOP_MS, delay: 60 * place, iterations: hops });
  }
  if (cheer !== "flawless" && cheer !== "child") return;
  const glow = { boxShadow: ["0 0 0 0 #f7c948", "0 0 2em 0.4em #f7c948", "0 0 0 0 transparent"] };
  for (const tray of findAll("#board")) animate(tray, glow, { duration: 1600 });
}
