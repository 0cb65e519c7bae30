import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { exportEverything, readExport } from "../web/backup";

const games = { quix: { save: "a game", scores: "a table" }, unknown: { profile: "figures" } };
const file = (changes: object = {}): string =>
  JSON.stringify({ format: "arcade export", version: 1, games, ...changes });

test("an export has the games' items that the engine lets out, and nothing else", () => {
  const stored = {
    "quix:save": "a game",
    "quix:scores": "a table",
    "unknown:profile": "figures",
    "maze:save": "sealed",
  };
  for (const [key, text] of Object.entries({ ...stored, theme: "dark", "site /:outbox": "[]" }))
    localStorage.setItem(`arcade:${key}`, text);
  assert.deepEqual(JSON.parse(exportEverything({ exportable: (game: string) => game !== "maze" })), JSON.parse(file()));
});

test("an export gives every game's items, known or not", () => {
  assert.deepEqual(readExport(file()), games);
});

test("a bad file is refused with its cause, before anything is merged", () => {
  for (const [text, cause] of [
    [file().slice(0, -9), /cut short/],
    ["null", /neither/],
    [file({ format: "another" }), /neither/],
    [file({ version: 2 }), /newer release/],
    [file({ games: null }), /damaged/],
    [file({ games: { ...games, maze: { save: 7 } } }), /damaged/],
    [file({ games: { "site /": { outbox: "[]" } } }), /damaged/],
  ] as const)
    assert.throws(() => readExport(text), cause);
});
