import assert from "node:assert/strict";
import { test } from "node:test";
import { type Activity, dayOf, readActivity, shareLine, streak } from "../web/activity";

const today = dayOf(Date.UTC(2026, 11, 25, 23, 59));
const activity = (...lines: string[]): Activity => readActivity(["arcade activity 1", ...lines, ""].join("\n"));
const finished = (...daysAgo: number[]): Activity => activity(...daysAgo.map((n) => `daily\t${today - n}\tlost\t10`));

test("an item is read without the lines and fields that are unknown", () => {
  assert.deepEqual(
    activity("played\t7", "begun\t6\t42", "medal\tgold", "daily\t7\twon\t3:05.2\t-185200", "best\tFast\t1240"),
    {
      played: 7,
      begun: new Map([[6, "42"]]),
      dailies: new Map([[7, { won: true, result: "3:05.2" }]]),
      bests: [{ ladder: "Fast", result: "1240" }],
    },
  );
  for (const text of [null, "", "arcade activity 2\nplayed\t7"]) assert.deepEqual(readActivity(text), activity());
});

test("a streak takes any game's board, and lasts until a whole day is missed", () => {
  assert.equal(streak([finished(0, 2), finished(1, 4)], today), 3);
  assert.equal(streak([finished(1, 2)], today), 2);
  assert.equal(streak([finished(2, 3)], today), 0);
});

test("the line to share has today's results, and no time for a board that was lost", () => {
  const games = [
    { title: "Quix", activity: finished(0, 1) },
    { title: "Frac", activity: finished(1) },
    { title: "Mines", activity: activity(`daily\t${today}\tlost\t0:04.0`) },
    { title: "Tiles", activity: activity(`daily\t${today}\twon\t3:05.2`) },
  ];
  assert.equal(
    shareLine("Arcade", games, today),
    "Arcade 2026-12-25: 3/4 · Quix 10 · Mines not won · Tiles won in 3:05.2 · 2 days in a row",
  );
});
