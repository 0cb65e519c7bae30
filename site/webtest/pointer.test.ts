import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import type { GameCanvas } from "../web/player/game-canvas";
import { listenToPointers } from "../web/player/pointer";
import { type Input, Event as InputKind, MouseButton } from "../web/player/protocol_gen";
import type { Runner } from "../web/player/runner";
import { setGlobal } from "./browser";

let stage: EventTarget;
let inputs: Input[];
const events = (): number[] => inputs.map(({ event }) => event);

function send(type: string, properties: Partial<PointerEvent> = {}): void {
  const finger = { pointerId: 1, pointerType: "touch", button: 0, clientX: 50, clientY: 50 };
  stage.dispatchEvent(Object.assign(new Event(`pointer${type}`), finger, properties));
}

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => {
  setGlobal("PointerEvent", Event);
  inputs = [];
  stage = Object.assign(new EventTarget(), { setPointerCapture() {}, focus() {} });
  const runner = { use: (act: (engine: object) => void) => act({ point: (input: Input) => inputs.push(input) }) };
  const canvas = { locate: (x: number, y: number) => ({ x, y }) };
  listenToPointers(stage as HTMLElement, runner as unknown as Runner, canvas as GameCanvas, true, () => true);
});

test("a tap is a click, and nothing follows it", () => {
  send("down");
  send("up");
  mock.timers.tick(1000);
  assert.deepEqual(events(), [InputKind.click]);
});

test("a long press, even of an unsteady finger, is a dwell and never a click", () => {
  send("down");
  send("move", { clientX: 55 });
  mock.timers.tick(500);
  send("up");
  assert.deepEqual(events(), [InputKind.dwell]);
});

for (const end of ["up", "cancel"]) {
  test(`a slow drag that ends with pointer${end} is lifted`, () => {
    send("down");
    send("move", { clientX: 90 });
    mock.timers.tick(500);
    send(end);
    assert.deepEqual(events(), [InputKind.drag, InputKind.lift]);
    assert.equal(inputs[1]?.x, 90);
  });
}

test("a slow click with Ctrl is the right button's", () => {
  send("down", { pointerType: "mouse", ctrlKey: true });
  mock.timers.tick(500);
  send("up", { pointerType: "mouse" });
  assert.deepEqual(events(), [InputKind.click]);
  assert.equal(inputs[0]?.button, MouseButton.right);
});
