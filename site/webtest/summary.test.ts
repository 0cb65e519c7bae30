import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { dayLength, streakOn, untilTomorrow } from "../web/summary";

const today = Date.UTC(2026, 11, 25) / dayLength;

test("a streak lasts until a whole day is missed", () => {
  assert.equal(streakOn(today, { best: 3, days: 3, lastDay: today }), 3);
  assert.equal(streakOn(today, { best: 3, days: 2, lastDay: today - 1 }), 2);
  assert.equal(streakOn(today, { best: 3, days: 2, lastDay: today - 2 }), 0);
});

test("the wait for new boards is in hours, and in minutes for the last hour", () => {
  const at = (hour: number, minute: number, second = 0): string =>
    untilTomorrow(Date.UTC(2026, 11, 25, hour, minute, second));
  assert.equal(at(0, 0), "in 24 hours");
  assert.equal(at(19, 10), "in 5 hours");
  assert.equal(at(23, 0), "in 1 hour");
  assert.equal(at(23, 1), "in 59 minutes");
  assert.equal(at(23, 59, 59), "in 1 minute");
});
