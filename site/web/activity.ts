// What the home page knows of a player, from each game's item `activity` (docs/storage.md). It needs no engine.

export interface Daily {
  won: boolean;
  result: string;
}

export interface Activity {
  /** The day on which the game was last played, or 0. */
  played: number;
  /** The seed of a daily board that has been saved, by its day. */
  begun: Map<number, string>;
  dailies: Map<number, Daily>;
  /** The main ladder's comes first. */
  bests: { ladder: string; result: string }[];
}

const dayLength = 24 * 60 * 60 * 1000;

/** Counts days from 1970 in UTC, as the daily boards do. */
export const dayOf = (time: number): number => Math.floor(time / dayLength);

export const untilTomorrow = (time: number): number => dayLength - (time % dayLength);

/** Skips what it does not know, which a later release may have written. */
export function readActivity(text: string | null): Activity {
  const activity: Activity = { played: 0, begun: new Map(), dailies: new Map(), bests: [] };
  const [heading, ...lines] = (text ?? "").split("\n");
  if (heading !== "arcade activity 1") return activity;
  for (const line of lines) {
    const [kind, first = "", second = "", third = ""] = line.split("\t");
    if (kind === "played") activity.played = Number(first) || 0;
    else if (kind === "begun") activity.begun.set(Number(first), second);
    else if (kind === "daily") activity.dailies.set(Number(first), { won: second === "won", result: third });
    else if (kind === "best") activity.bests.push({ ladder: first, result: second });
  }
  return activity;
}

/** Counts the days in a row on which some board was finished. Today's may be still to come. */
export function streak(activities: Activity[], today: number): number {
  const finished = (day: number): boolean => activities.some(({ dailies }) => dailies.has(day));
  const last = finished(today) ? today : today - 1;
  let days = 0;
  while (finished(last - days)) days++;
  return days;
}

/** A game that is ranked by score always ends as lost, and one ranked by time has a result only if it is won. */
export function describe({ won, result }: Daily): string {
  if (!result.includes(":")) return result;
  return won ? `won in ${result}` : "not won";
}

export function shareLine(site: string, games: { title: string; activity: Activity }[], today: number): string {
  const date = new Date(today * dayLength).toISOString().slice(0, 10);
  const results = games.flatMap(({ title, activity }) => {
    const daily = activity.dailies.get(today);
    return daily ? [`${title} ${describe(daily)}`] : [];
  });
  const days = streak(
    games.map(({ activity }) => activity),
    today,
  );
  const parts = [`${site} ${date}: ${results.length}/${games.length}`, ...results];
  return [...parts, ...(days > 1 ? [`${days} days in a row`] : [])].join(" · ");
}
