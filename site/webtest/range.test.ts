import assert from "node:assert/strict";
import { test } from "node:test";
import { inRange } from "../worker/range";

for (const [range, status, contentRange, body] of [
  [null, 200, null, "0123456789"],
  ["bytes=0-1", 206, "bytes 0-1/10", "01"],
  ["bytes=7-", 206, "bytes 7-9/10", "789"],
  ["bytes=8-99", 206, "bytes 8-9/10", "89"],
  ["bytes=-3", 206, "bytes 7-9/10", "789"],
  ["bytes=-99", 206, "bytes 0-9/10", "0123456789"],
  ["bytes=10-", 416, "bytes */10", ""],
  ["bytes=0-1,4-5", 200, null, "0123456789"],
] as const) {
  test(`the range ${range} is answered with ${status}`, async () => {
    const part = await inRange(new Response("0123456789"), range);
    assert.deepEqual([part.status, part.headers.get("Content-Range"), await part.text()], [status, contentRange, body]);
  });
}
