// Holds the Tile Maker's .til codec to the game's cases. codec_test.go, beside them, says how they are written.

import assert from "node:assert/strict";
import { test } from "node:test";
import cases from "../../games/mahjongg/tile/testdata/codec.json";
import { decode, encode, isNewer, labelFor, nameOf, parse, serialise } from "../../games/mahjongg/tilemaker/web/til";
import { size as tileSize } from "../../games/mahjongg/tilemaker/web/tile";

function fileWith(start: string, size = 33600, fill = 0): Uint8Array {
  const file = new Uint8Array(size).fill(fill);
  file.set([...start].map((letter) => letter.charCodeAt(0)));
  return file;
}

for (const { why, start, size, fill, name, pixels, refusal, template } of cases.files) {
  test(`a file: ${why}`, () => {
    const file = fileWith(start, size, fill);
    // The game refuses a template, and sends the player here with it.
    if (template) return assert.equal(parse(file).tiles.length, 1);
    if (refusal) return assert.throws(() => parse(file), new RegExp(refusal));
    const set = parse(file);
    assert.equal(nameOf(set), name);
    assert.deepEqual(serialise(set), file);
    for (const { tile, x, y, colour } of pixels ?? []) assert.equal(set.tiles[tile - 1]?.[y * tileSize + x], colour);
  });
}

for (const { name, start } of cases.names) {
  test(`the name ${JSON.stringify(name)}`, () => {
    if (!start) return assert.throws(() => labelFor(name));
    assert.deepEqual(serialise({ ...parse(fileWith("")), label: labelFor(name) }), fileWith(start));
  });
}

function stateOf(text: string): string {
  const set = decode(text);
  if (set) return encode(set) === text ? "exact" : "readable";
  return isNewer(text) ? "newer" : "damaged";
}

for (const { why, header, row, rows, after, state } of cases.stored) {
  test(`a stored text: ${why}`, () => assert.equal(stateOf(header + row.repeat(rows) + after), state));
}
