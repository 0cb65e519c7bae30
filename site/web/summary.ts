// What the home page knows of a player: the summary that internal/client/bridge/summary.go writes.

import type { DailyResult } from "./api_gen";
import type { Engine } from "./player/engine";
import type { Streak, Summary, SummaryFormat } from "./player/protocol_gen";
import { routes } from "./routes_gen";
import { siteStore } from "./server";
import { browserStore, storedItems } from "./store";

const format: SummaryFormat = "2";

const newcomer: Summary = { format, streak: { days: 0, lastDay: 0, best: 0 }, games: [], share: "", shareDay: 0 };

/** Returns the stored summary, unless it is damaged, from another release or lacks one of the games. */
function storedSummary(games: string[]): Summary | undefined {
  try {
    const summary: Summary = JSON.parse(browserStore("home").load("summary") ?? "");
    const complete = games.every((game) => summary.games.some(({ id }) => id === game));
    return summary.format === format && complete ? summary : undefined;
  } catch {
    return undefined;
  }
}

function hasItems(games: string[]): boolean {
  try {
    return storedItems().some(([game]) => games.includes(game));
  } catch {
    return false; // the browser denies storage
  }
}

let loading: Promise<Engine> | undefined;

async function rebuild(moduleURL: string, fromServer: DailyResult[]): Promise<Summary> {
  loading ??= import("./player/engine").then(({ Engine }) => Engine.load(moduleURL));
  const engine = await loading;
  return engine.summarise(fromServer);
}

/** Returns the player's summary. The module is loaded only if items are stored and their summary is not. */
export async function loadSummary(games: string[], moduleURL: string): Promise<Summary> {
  const stored = storedSummary(games);
  if (stored) return stored;
  if (!hasItems(games)) return newcomer;
  return rebuild(moduleURL, []);
}

/** Adds the daily results from the player's other devices to the stored summary. The module is loaded only if there are new ones. */
export async function addServerResults({ games, shareDay }: Summary, moduleURL: string): Promise<void> {
  if (!siteStore.load("token")) return;
  const isNew = ({ game, day }: DailyResult): boolean =>
    !games.some(({ id, results }) => id === game && results.some((result) => result.day === day));
  try {
    const latest = await routes.dailyResults(shareDay);
    if (latest.some(isNew)) await rebuild(moduleURL, await routes.dailyResults(0));
  } catch {
    // Without the server, the page shows what this browser knows.
  }
}

export const dayLength = 24 * 60 * 60 * 1000;

/** Returns the length of the streak, which lasts until a whole day is missed. */
export const streakOn = (today: number, { days, lastDay }: Streak): number => (lastDay >= today - 1 ? days : 0);

/** Says how soon the day's boards change, such as "in 5 hours". */
export function untilTomorrow(now: number): string {
  const minutes = Math.ceil((dayLength - (now % dayLength)) / 60_000);
  const [count, unit] = minutes < 60 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
  return `in ${count} ${unit}${count === 1 ? "" : "s"}`;
}
