import assert from "node:assert/strict";
import { test } from "node:test";
import { digitOf, letterOf } from "../../static/js/input/keys.js";
import { Row } from "../../static/js/input/row.js";
import { DoubleTaps, Thumbs } from "../../static/js/input/taps.js";
import { Drafts } from "../../static/js/storage/drafts.js";
import { earlierZones } from "../../static/js/storage/zones.js";

const at = (clientX, timeStamp = 0, detail = 1) => ({ clientX, clientY: 0, timeStamp, detail });

test("pegs are taken back in the order in which they were placed", () => {
  const row = new Row(4);
  row.move(2);
  for (const colour of [5, 6, 1]) row.fill(row.target, colour);
  assert.equal(row.digits, "6150");
  row.takeBack();
  row.takeBack();
  assert.equal(row.digits, "0050");
});

test("a new hold fills an empty place, and never one that the player has filled or emptied", () => {
  const row = new Row(4);
  row.fill(1, 6);
  row.carry("1230", "1000");
  assert.equal(row.digits, "0630");
});

test("the tenth colour is drawn as 0, and is never taken for an empty place", () => {
  const row = new Row(3);
  row.carry("a00", "");
  assert.deepEqual([row.pegs, row.digits, row.faces], [[10, 0, 0], "a00", ["0", "", ""]]);
  row.copy("901");
  assert.deepEqual(row.pegs, [9, 10, 1]);
});

test("a saved row gives back only pegs of this board", () => {
  const row = new Row(4);
  row.restore({ pegs: [9, "]", 3, 2, 1], order: [0, 1, 2, 4, 7] }, (colour) => colour <= 6);
  assert.equal(row.digits, "0030");
});

test("a second tap is one that comes soon, and in the same spot", () => {
  const isSecond = (second, byTouch) => {
    const taps = new DoubleTaps();
    taps.isSecond(at(0), byTouch, () => false);
    return taps.isSecond(second, byTouch, () => false);
  };
  const byTouch = [at(5, 200), at(5, 400), at(60, 200)].map((tap) => isSecond(tap, true));
  const byMouse = [at(0, 450, 2), at(0, 100, 1), at(0, 100, 0)].map((click) => isSecond(click, false));
  assert.deepEqual([byTouch, byMouse], Array(2).fill([true, false, false]));
});

test("a colour acts on every tap, unless the first tap was on something that has made way for it", () => {
  const taps = new DoubleTaps();
  const repeats = [true, true, false, true];
  const dropped = repeats.map((repeating, number) =>
    taps.isSecond(at(0, 100 * number), true, () => repeating),
  );
  assert.deepEqual(dropped, [false, false, false, true]);
});

test("a second tap is dropped if a control that acts on every tap has gone from under it", () => {
  const taps = new DoubleTaps();
  let isThere = true;
  const tap = (time) => taps.isSecond(at(0, time), true, () => isThere);
  const dropped = [tap(0), tap(100)];
  isThere = false;
  assert.deepEqual([...dropped, tap(200)], [false, false, true]);
});

test("a second Enter is dropped wherever the focus has gone, unless another key came between", () => {
  const taps = new DoubleTaps();
  const enter = (time) => taps.isSecond(at(time, time, 0), false, () => false);
  const dropped = [enter(0), enter(100), enter(500)];
  taps.forget();
  assert.deepEqual([...dropped, enter(600)], [false, true, false, false]);
});

test("a key is read by its character in any script, or else by its position", () => {
  const digits = [
    ["4", "Digit4"],
    ["'", "Digit4"],
    ["٤", ""],
    ["４", ""],
    ["४", ""],
    ["ArrowLeft", "Numpad4"],
  ];
  assert.deepEqual(
    digits.map(([key, code]) => digitOf({ key, code })),
    [4, 4, 4, 4, 4, null],
  );
  const letters = [
    ["N", "KeyN"],
    ["ى", "KeyN"],
    ["т", "KeyN"],
    ["n", "KeyL"],
    ["b", "KeyN"],
  ];
  assert.deepEqual(
    letters.map(([key, code]) => letterOf({ key, code })),
    ["n", "n", "n", "n", "b"],
  );
});

test("each turn keeps its own unfinished row, up to a limit, until it is played", () => {
  const stored = new Map();
  const drafts = new Drafts({ read: (key) => stored.get(key), save: (key, text) => stored.set(key, text) });
  for (let turn = 0; turn <= 100; turn++)
    drafts.keep("puzzle", { turn: `p${turn}`, pegs: [turn + 1], order: [0] });
  drafts.forget("puzzle", "p50");
  assert.deepEqual(
    ["p0", "p1", "p50", "p100"].map((turn) => drafts.find("puzzle", turn)?.pegs),
    [undefined, [2], undefined, [101]],
  );
});

test("summer time is found to the second", () => {
  process.env.TZ = "Europe/London";
  const change = (date) => Date.parse(`${date}T01:00:00Z`) / 1000;
  assert.deepEqual(earlierZones(Date.parse("2026-11-02")), [
    { until: change("2026-03-29"), minutes: 0 },
    { until: change("2026-10-25"), minutes: 60 },
  ]);
});

test("a lone touch is left to the browser, and a pinch presses nothing", () => {
  const thumbs = new Thumbs();
  const pressed = [];
  const land = (id) => thumbs.land(id, at(50 * id), () => pressed.push(id));
  land(1);
  assert.equal(thumbs.lift(1), false);
  land(1);
  land(2);
  thumbs.slide(2, at(200));
  assert.deepEqual([thumbs.lift(2), thumbs.lift(1), pressed], [true, true, []]);
});

test("three thumbs that roll across the keys press each once, in order", () => {
  const thumbs = new Thumbs();
  const pressed = [];
  for (const step of [1, 2, -1, 3, -3, -2]) {
    if (step > 0) thumbs.land(step, at(50 * step), () => pressed.push(step));
    else thumbs.lift(-step);
  }
  assert.deepEqual(pressed, [1, 2, 3]);
});

test("a touch that ended unheard does not overlap the next one with its id", () => {
  const thumbs = new Thumbs();
  const at = { clientX: 0, clientY: 0 };
  thumbs.land(0, at, assert.fail);
  thumbs.keepOnly([0]);
  thumbs.land(0, at, assert.fail);
  assert.equal(thumbs.lift(0), false);
});
