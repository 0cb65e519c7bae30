import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { exportEverything, importEverything } from "../web/backup";
import { setGlobal } from "./browser";

const games = { quix: { save: "a game", scores: "a table" }, unknown: { profile: "figures" } };
const file = (changes: object = {}): string =>
  JSON.stringify({ format: "arcade export", version: 1, games, ...changes });

/** An engine that finds these clashes, and notes what it is given to merge. */
function engineWith(clashes: Record<string, string[]> = {}) {
  const merged: unknown[] = [];
  return { merged, clashes: (game: string) => clashes[game] ?? [], merge: (...args: unknown[]) => merged.push(args) };
}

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

test("with no clash, every game is merged without a question", () => {
  setGlobal("confirm", assert.fail);
  const engine = engineWith();
  importEverything(engine, file());
  assert.deepEqual(engine.merged, [
    ["quix", games.quix, true],
    ["unknown", games.unknown, true],
  ]);
});

for (const answer of [true, false]) {
  test(`clashes are named in one question, and the answer ${answer} goes to the engine`, (t) => {
    const confirm = t.mock.fn(() => answer);
    setGlobal("confirm", confirm);
    const engine = engineWith({ quix: ["save", "settings"], unknown: ["profile"] });
    importEverything(engine, file());
    assert.equal(confirm.mock.callCount(), 1);
    assert.match(confirm.mock.calls[0].arguments[0], /quix's game in progress, quix's settings, unknown's statistics/);
    assert.deepEqual(engine.merged[1], ["unknown", games.unknown, answer]);
  });
}

test("a bad file is refused with its cause, before anything is merged", () => {
  const engine = engineWith();
  for (const [text, cause] of [
    [file().slice(0, -9), /cut short/],
    ["null", /neither/],
    [file({ format: "another" }), /neither/],
    [file({ version: 2 }), /newer release/],
    [file({ games: null }), /damaged/],
    [file({ games: { ...games, maze: { save: 7 } } }), /damaged/],
    [file({ games: { "site /": { outbox: "[]" } } }), /damaged/],
  ] as const)
    assert.throws(() => importEverything(engine, text), cause);
  assert.deepEqual(engine.merged, []);
});

test("full storage is reported", () => {
  assert.throws(() => importEverything({ ...engineWith(), merge: () => false }, file()), /storage is full/);
});
