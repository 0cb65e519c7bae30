// scores/#player=NAME: what anybody may know of a player.

import type { PlayerBest, PlayerPage } from "../api_gen";
import { make } from "../dom";
import { routes } from "../routes_gen";
import { dayLength } from "../summary";
import { card, cards, count, type GameName, type Page } from "./view";

const dates = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });

const pair = (term: Node | string, value: string): HTMLElement =>
  make("div", {}, make("dt", {}, term), make("dd", {}, value));

function gameCard({ id, title }: GameName, player: PlayerPage): HTMLElement[] {
  const best = ({ table, title: full, text }: PlayerBest): HTMLElement =>
    pair(make("a", { href: `#game=${id}&table=${table}` }, `Best${full.replace(title, "")}`), text);
  const bests = player.bests.filter(({ game }) => game === id).map(best);
  const results = player.results
    .filter(({ game }) => game === id)
    .map(({ day, text }) => pair(dates.format(day * dayLength), text));
  if (bests.length + results.length === 0) return [];
  return [card(id, make("h3", {}, title), make("dl", {}, ...bests, ...results))];
}

export async function playerView(page: Page, name: string): Promise<HTMLElement[]> {
  const player = await routes.playerPage(name);
  const streaks = [pair("Streak", count(player.streak, "day")), pair("Best streak", count(player.best_streak, "day"))];
  const games = page.games.flatMap((game) => gameCard(game, player));
  const about = games.length ? "Bests in the world tables, and the last 14 days' boards." : "No results yet.";
  return [
    make("h2", { className: "title" }, make("bdi", {}, player.name)),
    make("dl", { className: "streaks" }, ...streaks),
    make("p", { className: "aside" }, about),
    cards(...games),
  ];
}
