import "./browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Speaker } from "../web/player/speaker";
import { setGlobal } from "./browser";

let now: number;
let contexts: FakeContext[];
let played: number;
let buzzes: number[];
let root: EventTarget;
let button: EventTarget;
let speaker: Speaker;

class FakeContext {
  state = "running";
  currentTime = 0;
  constructor() {
    contexts.push(this);
  }
  async resume(): Promise<void> {}
  async close(): Promise<void> {}
}

/** Stands for any node, and for its parameters. */
const anything: object = new Proxy(Object, {
  get: (_, name) => (name === "currentTime" ? 0 : anything),
  apply: () => anything,
  construct: () => anything,
});

const step = { cue: "step", distance: 0, pan: 0 };
const gesture = (type = "pointerup"): boolean => root.dispatchEvent(new Event(type));

beforeEach(() => {
  [now, contexts, played, buzzes] = [0, [], 0, []];
  setGlobal("performance", { now: () => now });
  setGlobal("navigator", { vibrate: (time: number) => buzzes.push(time) });
  setGlobal("addEventListener", () => {});
  setGlobal("AudioContext", FakeContext);
  for (const node of ["DynamicsCompressor", "BiquadFilter", "Oscillator", "Gain"]) setGlobal(`${node}Node`, anything);
  setGlobal(
    "StereoPannerNode",
    class {
      constructor() {
        played++; // each cue has one
      }
    },
  );
  Object.assign(document, { addEventListener() {} });
  button = new EventTarget();
  root = Object.assign(new EventTarget(), { querySelector: () => button });
  speaker = new Speaker(root as HTMLElement, () => [{ name: "step", tones: [], vibrate: 20 }]);
});

test("nothing sounds or buzzes until a finger has come up", () => {
  gesture("pointerdown");
  speaker.play(step);
  assert.deepEqual([contexts.length, played, buzzes], [0, 0, []]);
  gesture();
  speaker.play(step);
  assert.deepEqual([contexts.length, played, buzzes], [1, 1, [20]]);
});

test("the bell does not double a cue, and both obey the switch", () => {
  gesture();
  speaker.play(step);
  speaker.ring();
  assert.equal(played, 1);
  now += 500;
  speaker.ring();
  assert.equal(played, 2);
  button.dispatchEvent(new Event("click"));
  gesture();
  speaker.ring();
  speaker.play(step);
  assert.deepEqual([played, buzzes], [2, [20]]);
});

for (const [what, found, count] of [
  ["that runs is kept", { currentTime: 5 }, 1],
  ["that stays interrupted is rebuilt", { currentTime: 5, state: "interrupted" }, 2],
  ["whose clock stands still is rebuilt", {}, 2],
] as const) {
  test(`at the next gesture, a context ${what}`, () => {
    gesture();
    now += 5000;
    Object.assign(contexts[0] ?? {}, found);
    gesture();
    assert.equal(contexts.length, count);
  });
}
