import assert from "node:assert/strict";
import { test } from "node:test";
import { dayLength, shareLine, streakOn } from "../web/summary";

const today = Date.UTC(2026, 11, 25) / dayLength;

test("a streak lasts until a whole day is missed", () => {
  assert.equal(streakOn(today, { days: 3, lastDay: today }), 3);
  assert.equal(streakOn(today, { days: 2, lastDay: today - 1 }), 2);
  assert.equal(streakOn(today, { days: 2, lastDay: today - 2 }), 0);
});

test("the line to share has today's results", () => {
  const games = [
    { title: "Quix", dailyDay: today, dailyResult: "10" },
    { title: "Frac", dailyDay: today - 1, dailyResult: "10" },
    { title: "Mines", dailyDay: today, dailyResult: "not won" },
    { title: "Tiles", dailyDay: today, dailyResult: "won in 3:05.2" },
  ];
  assert.equal(
    shareLine("Arcade", games, 2, today),
    "Arcade 2026-12-25: 3/4 · Quix 10 · Mines not won · Tiles won in 3:05.2 · 2 days in a row",
  );
});
