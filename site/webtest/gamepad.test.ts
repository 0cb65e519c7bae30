import assert from "node:assert/strict";
import { test } from "node:test";
import { listenToGamepads } from "../web/player/gamepad";
import { setGlobal } from "./browser";

function keysDown(getGamepads: () => object[]): string[] {
  setGlobal("navigator", { getGamepads });
  setGlobal("addEventListener", () => {});
  setGlobal("requestAnimationFrame", () => {});
  const keys: string[] = [];
  listenToGamepads((key) => keys.push(key));
  return keys;
}

test("only a mapped pad has a second stick, since another's may be a resting trigger", () => {
  const pad = (mapping: string) => () => [{ mapping, buttons: [], axes: [1, 0, -1, 0] }];
  assert.deepEqual(keysDown(pad("standard")), ["PadRight", "PadAimLeft"]);
  assert.deepEqual(keysDown(pad("")), ["PadRight"]);
});

test("a page that may not use gamepads has none", () => {
  const forbidden = (): never => {
    throw new DOMException("", "SecurityError");
  };
  assert.deepEqual(keysDown(forbidden), []);
});
