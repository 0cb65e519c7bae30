// One world table, with the replays of its entries.

import type { Score, TableHeading } from "../api_gen";
import { make } from "../dom";
import { linkTo } from "../player/links";
import { routes } from "../routes_gen";
import { type Page, playerLink, row, table } from "./view";
import { clock, shownName } from "./words";

/** A record may be megabytes, so its link is made only when it is wanted. */
async function open(entry: Score, kind: "watch" | "ghost"): Promise<void> {
  const record = await routes.record(entry.id);
  const named = kind === "ghost" ? record.replace("\n\n", () => `\nplayer ${entry.name}\n\n`) : record;
  location.assign(await linkTo(entry.game, kind, named));
}

export const resultOf = ({ byTime }: TableHeading, { key }: Score): string =>
  byTime ? `${clock(key)}.${Math.floor(key / 100) % 10}` : `${key}`;

export const isOwn = (page: Page, entry: Score): boolean => entry.claimed && entry.name === page.player;

/** A guest has no page to link to. */
export const nameOf = (entry: Score): HTMLElement =>
  entry.claimed ? playerLink(entry.name) : make("bdi", {}, shownName(entry));

/** Whoever knows a seed can forge a time, so the times that the server witnessed stand apart. */
export function divisionsOf({ byTime }: TableHeading, entries: Score[]): { label: string; shown: Score[] }[] {
  const divisions = byTime
    ? [true, false].map((seen) => ({
        label: seen ? "witnessed" : "not witnessed",
        shown: entries.filter(({ witnessed }) => witnessed === seen),
      }))
    : [{ label: "", shown: entries }];
  return divisions.filter(({ shown }) => shown.length > 0);
}

function entryRow(page: Page, heading: TableHeading, entry: Score): HTMLElement {
  const { byTime, detail } = heading;
  const result = resultOf(heading, entry);
  const about = [entry.date, detail && `${detail}: ${entry.detail}`, entry.witnessed && !byTime && "witnessed"];
  const button = (label: string, kind: "watch" | "ghost"): HTMLElement => {
    const ariaLabel = `${label} ${shownName(entry)}, ${result}`;
    return make("button", { ariaLabel, onclick: () => page.attempt(() => open(entry, kind)) }, label);
  };
  const name = [nameOf(entry), make("small", {}, about.filter(Boolean).join(" · "))];
  return row(
    isOwn(page, entry),
    [`${entry.place}`],
    name,
    [result],
    [button("Watch", "watch"), button("Race", "ghost")],
  );
}

export async function tableView(page: Page, heading: TableHeading): Promise<HTMLElement[]> {
  const entries = await routes.scores(heading.game, heading.table);
  if (entries.length === 0) return [make("p", {}, "Nobody is in this table yet.")];
  return divisionsOf(heading, entries).map(({ label, shown }) =>
    table(
      [heading.title, label].filter(Boolean).join(", "),
      ["#", "Name", heading.byTime ? "Time" : "Score", "Replay"],
      shown.map((entry) => entryRow(page, heading, entry)),
    ),
  );
}
