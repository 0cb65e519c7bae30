import assert from "node:assert/strict";
import { test } from "node:test";
import { entriesOf, fold, rank, snippet, wordsOf } from "../web/search-index";

function index(sections: Record<string, string>): ReturnType<typeof entriesOf> {
  const list = Object.entries(sections).map(([heading, text]) => ({ id: heading.toLowerCase(), heading, text }));
  return entriesOf([{ url: "quix/", title: "Quix", sections: list }], new URL("https://example.org/arcade/"));
}

const search = (sections: Record<string, string>, query: string): string[] =>
  rank(index(sections), wordsOf(query)).map(({ label }) => label.replace("Quix › ", ""));

test("an entry leads to its section, or to the top of its page", () => {
  assert.deepEqual(
    index({ "": "", Fuse: "" }).map(({ label, href }) => [label, href]),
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

test("a snippet is whole words around the first match", () => {
  const [short, long] = index({ A: "The fuse.", B: `${"before ".repeat(50)}fuse${" after".repeat(50)}` });
  assert.equal(snippet(short, ["fuse"]), "The fuse.");
  assert.match(snippet(long, ["fuse"]), /^…(before )+fuse( after)+…$/);
});
