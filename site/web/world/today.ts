// The first view of scores/: the top of every game's table for today, and the visitor's own result.

import type { DailyResult, TableHeading } from "../api_gen";
import { make, siteRoot } from "../dom";
import { routes } from "../routes_gen";
import { dayLength, untilTomorrow } from "../summary";
import { clubLines } from "./club-lines";
import { divisionsOf, isOwn, nameOf, resultOf } from "./table";
import { card, cards, type GameName, type Page, playerLink, row, table } from "./view";

const shownPlaces = 5;

async function board(page: Page, game: GameName, heading: TableHeading, own?: DailyResult): Promise<HTMLElement> {
  const entries = await routes.scores(game.id, heading.table);
  const columns = ["#", "Name", heading.byTime ? "Time" : "Score"];
  const tables = divisionsOf(heading, entries).map(({ label, shown }) => {
    const top = shown.filter((entry, i) => i < shownPlaces || isOwn(page, entry));
    const rows = top.map((entry) =>
      row(isOwn(page, entry), [`${entry.place}`], [nameOf(entry)], [resultOf(heading, entry)]),
    );
    return table(label, columns, rows);
  });
  const listed = entries.some((entry) => isOwn(page, entry));
  if (own && !listed) {
    // A loss has no place, and a table is served only as far as its thirtieth.
    const unplaced = row(true, ["–"], [playerLink(page.player)], [own.text]);
    const body = tables.at(-1)?.querySelector("tbody");
    if (body) body.append(unplaced);
    else tables.push(table("", columns, [unplaced]));
  }
  const named = (label: string): (Node | string)[] => [label, make("span", { className: "unseen" }, `: ${game.title}`)];
  const play = make("a", { className: "button primary", href: `${siteRoot}${game.id}/play/#daily` }, ...named("Play"));
  const whole = make("a", { href: `#game=${game.id}&table=daily` }, ...named("Whole table and replays"));
  return card(
    game.id,
    make("header", {}, make("h2", {}, game.title), own || listed ? "" : play),
    ...tables,
    make("p", {}, entries.length ? whole : "Nobody has a place yet."),
  );
}

export async function todayView(
  page: Page,
  todayOf: (game: string) => TableHeading | undefined,
): Promise<HTMLElement[]> {
  const boards = page.games.flatMap((game) => {
    const heading = todayOf(game.id);
    return heading ? [{ game, heading }] : [];
  });
  const day = Date.parse(boards[0]?.heading.date ?? "") / dayLength; // the server's, whatever this device's clock says
  const [results, clubs] = await Promise.all([page.player && day ? routes.dailyResults(day) : [], clubLines()]);
  const ownOn = ({ id }: GameName): DailyResult | undefined => results.find(({ game }) => game === id);
  return [
    ...clubs,
    make("p", { className: "aside" }, `First attempts at today's boards. New boards ${untilTomorrow(Date.now())}.`),
    cards(...(await Promise.all(boards.map(({ game, heading }) => board(page, game, heading, ownOn(game)))))),
  ];
}
