import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeText } from "../web/files";

const text = "arcade record 1\r\n# Zoë 🀄\r\n";

for (const [encoding, data] of Object.entries({
  "UTF-8": Buffer.from(text),
  "UTF-8 with a mark": Buffer.from(`\ufeff${text}`),
  "UTF-16LE with a mark": Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE with a mark": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
})) {
  test(`${encoding} is read`, () => assert.equal(decodeText("a.arcade", data), text));
}

for (const [what, data] of Object.entries({
  "Latin-1": Buffer.from("# Zoë\n", "latin1"),
  "UTF-16 with no mark": Buffer.from("ab", "utf16le"),
  "half a mark": Buffer.from("ÿa", "latin1"),
  "UTF-16 that is cut short": Buffer.from("\ufeffab", "utf16le").subarray(0, -1),
})) {
  test(`${what} is refused`, () => assert.throws(() => decodeText("a.arcade", data), /a\.arcade .*save it as UTF-8/));
}

test("the first bad line is named", () => {
  const data = Buffer.from("one\r\n\r\nZoë\r\nZoë", "latin1");
  assert.throws(() => decodeText("a.arcade", data), /at line 3:/);
});
