import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../web/player/pack";

test("a value is packed as the bytes that the bridge's own test reads", () => {
  const scores = [{ id: 7, name: "Zoë\t\n\0", key: -12, witnessed: true, date: null, later: [1.5] }];
  let packed = Buffer.of();
  pack([scores, Uint8Array.of(0, 255)], (size) => (packed = Buffer.alloc(size)));
  assert.equal(
    packed.toString("hex"),
    readFileSync("../../internal/client/bridge/testdata/packed.hex", "utf8").replace(/\s/g, ""),
  );
});
