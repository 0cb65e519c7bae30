// The home page's memory of the daily boards: a calendar, one day's results, and each game's trend.

import type { DailyResult } from "./api_gen";
import { make, part, parts, siteRoot } from "./dom";
import type { GameSummary, Streak } from "./player/protocol_gen";
import { dayLength, streakOn } from "./summary";

interface Game extends GameSummary {
  title: string;
}

/** The day that the player has chosen. Until they choose, it is today. */
let chosen: number | undefined;
/** What is on show, so that nothing is rebuilt, and no focus lost, unless it has changed. */
let shown = "";

const dateOf = (day: number): Date => new Date(day * dayLength);
const format = (day: number, options: Intl.DateTimeFormatOptions): string =>
  dateOf(day).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
const longDate = (day: number): string => format(day, { weekday: "long", day: "numeric", month: "long" });
const resultOn = ({ results }: Game, day: number): DailyResult | undefined => results.find((r) => r.day === day);

/** Returns the first day of the month that is some months after a day's own. */
function monthStart(day: number, months = 0): number {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / dayLength;
}

function inAccent<Made extends HTMLElement>({ id }: Game, element: Made): Made {
  element.dataset.accent = id;
  return element;
}

/** Returns a day's square, which has a dot for each game that was played. */
function square(games: Game[], day: number, today: number): HTMLButtonElement {
  const played = games.filter((game) => resultOn(game, day));
  const finished = played.some((game) => resultOn(game, day)?.outcome !== "given_up");
  const button = make(
    "button",
    {
      type: "button",
      value: String(day),
      disabled: day > today,
      className: finished ? "finished" : "",
      ariaLabel: `${longDate(day)}, ${played.length} played`,
      ariaPressed: String(day === (chosen ?? today)),
      ariaCurrent: day === today ? "date" : null,
    },
    String(dateOf(day).getUTCDate()),
    make("span", {}, ...played.map((game) => inAccent(game, make("i")))),
  );
  if (day === monthStart(day)) button.style.gridColumnStart = String(dateOf(day).getUTCDay() || 7);
  return button;
}

function showMonth(root: HTMLElement, games: Game[], today: number): void {
  const day = chosen ?? today;
  const [first, next] = [monthStart(day), monthStart(day, 1)];
  part(root, "[data-month]").textContent = format(day, { month: "long", year: "numeric" });
  part(root, '[data-turn="1"]').ariaDisabled = String(next > today);
  part(root, "[data-days]").replaceChildren(
    ...[..."MTWTFSS"].map((letter) => make("small", { ariaHidden: "true" }, letter)),
    ...Array.from({ length: next - first }, (_, n) => square(games, first + n, today)),
  );
}

function showDay(root: HTMLElement, games: Game[], today: number): void {
  const day = chosen ?? today;
  const rows = games.map((game) => {
    const result = resultOn(game, day);
    const unfinished = !result && game.savedDaily === day;
    const untried = day === today && !result ? "Play" : "Practise";
    const link = make(
      "a",
      { href: `${siteRoot}${game.id}/play/#daily=${day}` },
      make("b", {}, game.title),
      make("span", {}, result?.text ?? (unfinished ? "unfinished" : "not played")),
      make("em", {}, unfinished ? "Resume" : untried),
    );
    return make("li", {}, inAccent(game, link));
  });
  part(root, "[data-day]").replaceChildren(make("h3", {}, longDate(day)), make("ul", {}, ...rows));
}

function trendOf(game: Game): HTMLElement {
  const latest = game.results.slice(-game.trend.length);
  const bars = game.trend.map((height, n) => {
    const bar = make("i", { className: height ? "" : "none", title: latest[n]?.text ?? "" });
    bar.style.height = `${height}%`;
    return bar;
  });
  const ariaLabel = `The latest results: ${latest.map(({ text }) => text).join(", ")}`;
  const chart = make("div", bars.length > 0 ? { role: "img", ariaLabel } : {}, ...bars);
  return inAccent(game, make("li", {}, make("b", {}, game.title), make("span", {}, game.statistics), chart));
}

/** Shows the section, unless the player has no daily result yet. */
export function showHistory(games: Game[], streak: Streak, today: number): void {
  const root = part(document, "[data-history]");
  root.hidden = games.every(({ results }) => results.length === 0);
  const state = JSON.stringify([games.map(({ results, savedDaily }) => [results, savedDaily]), today]);
  if (root.hidden || state === shown) return;
  shown = state;

  const choose = (day: number): void => {
    chosen = day < today ? day : undefined;
    showMonth(root, games, today);
    showDay(root, games, today);
  };
  for (const button of parts(root, "[data-turn]")) {
    const lastOfThatMonth = (): number => monthStart(chosen ?? today, Number(button.dataset.turn) + 1) - 1;
    button.onclick = () => choose(lastOfThatMonth());
  }
  part(root, "[data-days]").onclick = ({ target }) => {
    const day = (target as Element).closest("button")?.value;
    if (!day) return;
    choose(Number(day));
    part(root, `[value="${day}"]`).focus();
  };
  part(root, "[data-current]").textContent = String(streakOn(today, streak));
  part(root, "[data-longest]").textContent = String(streak.best);
  part(root, "[data-trends]").replaceChildren(...games.map(trendOf));
  choose(chosen ?? today);
}
