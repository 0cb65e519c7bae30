import assert from "node:assert/strict";
import { test } from "node:test";
import { Index, snippet } from "../web/search-index";
import { fold, stem } from "../web/search-words";

function index(sections: Record<string, string>): Index {
  const list = Object.entries(sections).map(([heading, text]) => ({ id: heading.toLowerCase(), heading, text }));
  return new Index([{ url: "quix/", title: "Quix", sections: list }], new URL("https://example.org/arcade/"));
}

const search = (sections: Record<string, string>, query: string): string[] =>
  index(sections)
    .search(query)
    .entries.map(({ label }) => label.replace("Quix › ", ""));

test("an entry leads to its section, or to the top of its page", () => {
  assert.deepEqual(
    index({ "": "", Fuse: "" }).entries.map(({ label, href }) => [label, href]),
    [
      ["Quix", "https://example.org/arcade/quix/"],
      ["Quix › Fuse", "https://example.org/arcade/quix/#fuse"],
    ],
  );
});

test("case and accents do not count, however they are typed", () => {
  assert.equal(fold("São İÉ 🀄"), "sao ie 🀄");
  for (const query of ["CAFE", " café ", "cafe\u0301"]) assert.deepEqual(search({ A: "Café", B: "" }, query), ["A"]);
});

test("every word must be there, and no words find nothing", () => {
  assert.deepEqual(search({ A: "slow", B: "draw it slow" }, "slow draw"), ["B"]);
  assert.deepEqual(search({ A: "slow" }, "  "), []);
});

test("a heading beats the text, and a word's start beats its inside", () => {
  assert.deepEqual(search({ A: "refuse", B: "a fuse", Fuse: "burns" }, "fuse"), ["Fuse", "B", "A"]);
});

test("a phrase beats its words apart", () => {
  assert.deepEqual(search({ A: "draw slow, draw slow", B: "a slow draw" }, "slow draw"), ["B", "A"]);
});

test("a letter with signs is a name of its own", () => {
  const sections = { A: "Written in C, of course.", B: "Written in C++17.", D: "Written in C#." };
  assert.deepEqual(search(sections, "C++"), ["B"]);
  assert.deepEqual(search(sections, "c#?"), ["D"]);
  assert.equal(search(sections, "c")[0], "A");
});

test("a snippet is whole words around the first match", () => {
  const { matchesIn } = index({ A: "fuse" }).search("fuse");
  const long = `${"before ".repeat(50)}fuse${" after".repeat(50)}`;
  assert.equal(snippet("The fuse.", matchesIn("The fuse.")), "The fuse.");
  assert.match(snippet(long, matchesIn(long)), /^…(before )+fuse( after)+…$/);
});

test("punctuation, filler words, word forms and slips do not hide a section", () => {
  const sections = { Fuse: "It burns along the game's line.", Sparx: "How does one work? They patrol." };
  const queries = [
    "how does the fuse work",
    "fuses",
    "fuse?",
    "“burns along”",
    "game’s",
    "games",
    "burning",
    "fsue",
    "fuze",
    "bur",
  ];
  for (const query of queries) assert.deepEqual(search(sections, query), ["Fuse"], query);
});

test("the forms of a word have one stem, and other words another", () => {
  const families = [
    "score scores scored scoring",
    "flag flags flagged flagging",
    "try tries tried",
    "win wins won winning",
    "box boxes",
    "fill fills filled",
    "speed speeds",
    "colour colors",
    "press presses",
    "string strings",
    "slow slowly",
  ];
  const stems = families.map((family) => [...new Set(family.split(" ").map(stem))]);
  for (const found of stems) assert.equal(found.length, 1, `${found}`);
  assert.equal(new Set(stems.flat()).size, families.length);
});

test("a phrase in quotes must be there as it is", () => {
  for (const query of ['"slow draw"', "“slow draw”"])
    assert.deepEqual(search({ A: "draw slow", B: "a slow draw" }, query), ["B"]);
});

test("a word that the site has is not taken for a slip, and nor is a number", () => {
  assert.deepEqual(search({ A: "mine", B: "line" }, "mine"), ["A"]);
  assert.deepEqual(search({ A: "6000" }, "6001"), []);
});

test("scripts without spaces, filler words alone and the names of Object's members are found", () => {
  assert.deepEqual(search({ A: "これは麻雀です", B: "麻薬" }, "麻雀"), ["A"]);
  assert.deepEqual(search({ A: "to be", B: "constructor" }, "to be"), ["A"]);
  assert.deepEqual(search({ A: "to be", B: "constructor" }, "constructor"), ["B"]);
});

test("a synonym finds a section, after those that have the word itself", () => {
  assert.deepEqual(search({ A: "Remove it.", B: "Delete it.", C: "Keep it." }, "delete"), ["B", "A"]);
  assert.deepEqual(search({ A: "Turn the block.", B: "A block." }, "rotate block"), ["A"]);
});

test("a heading that is the whole question beats a text that repeats its words", () => {
  const sections = { "Playing with sets": "Play offline. Play, even offline.", "Playing offline": "It works." };
  assert.equal(search(sections, "how do I play offline")[0], "Playing offline");
});

test("a page is found by the words of its address", () => {
  const page = { url: "mahjongg/", title: "Mah Jongg", sections: [{ id: "", heading: "", text: "Tiles." }] };
  assert.equal(new Index([page], new URL("https://example.org/")).search("mahjong").entries.length, 1);
});
