// The home page of a site with games.

import { copyFrom } from "./copy";
import { part, parts, siteRoot } from "./dom";
import { showHistory } from "./history";
import type { GameSummary, Summary } from "./player/protocol_gen";
import { lastRaced, lastStarted } from "./recent";
import { addServerResults, dayLength, loadSummary, streakOn, untilTomorrow } from "./summary";

interface Game extends GameSummary {
  title: string;
  card: HTMLElement;
}

const longestRace = 15 * 60_000;

const unplayed: Omit<GameSummary, "id"> = {
  lastPlayed: 0,
  saved: false,
  savedDaily: 0,
  race: "",
  best: "",
  bestLadder: "",
  results: [],
  statistics: "",
  trend: [],
};

function showCard({ card, title, saved, best, bestLadder }: Game): void {
  part(card, "[data-verb]").textContent = saved ? "Resume" : "Play";
  part(card, "[data-best]").hidden = !best;
  part(card, "[data-best] b").textContent = best;
  part(card, "[data-best] small").textContent = bestLadder === title ? "" : bestLadder;
}

function showContinue(games: Game[]): void {
  const racing = games.find(({ id, race }) => race && Date.now() - lastRaced(id) < longestRace);
  const [latest] = games
    .filter(({ saved }) => saved)
    .sort((a, b) => b.lastPlayed - a.lastPlayed || lastStarted(b.id) - lastStarted(a.id));
  const link = part<HTMLAnchorElement>(document, "[data-continue]");
  const last = racing ?? latest;
  link.hidden = !last;
  if (!last) return;
  link.href = new URL(`${last.id}/play/${racing ? `#race=${racing.race}` : ""}`, siteRoot).href;
  link.dataset.accent = last.id;
  link.textContent = racing ? `Back to your ${last.title} race` : `Continue ${last.title}`;
}

function showToday(games: Game[], { streak, share, shareDay }: Summary, today: number): void {
  let played = 0;
  for (const { id, savedDaily, results } of games) {
    const board = part(document, `[data-daily="${id}"]`);
    const result = results.find(({ day }) => day === today);
    if (result) played++;
    board.classList.toggle("done", Boolean(result));
    part(board, "span").textContent = result?.text ?? (savedDaily === today ? "Resume" : "Play");
  }
  const days = streakOn(today, streak);
  const run = days === 1 ? "1 day" : `${days} days`;
  part(document, "[data-streak]").textContent = days
    ? `${played} of ${games.length} played. Streak: ${run}${streak.lastDay === today ? "." : ". Finish one to keep it."}`
    : "The same for everyone. Your first attempt counts.";

  part(document, "[data-share]").hidden = shareDay !== today;
  part(document, "[data-share] samp").textContent = `${share}\n${siteRoot}`;
}

const minute = 60_000;

let timer: number | undefined;

const moduleURL = (): string => part(document, "[data-card]").dataset.module ?? "";

async function show(): Promise<Summary> {
  const cards = parts(document, "[data-card]");
  const ids = cards.map((card) => card.dataset.card ?? "");
  const summary = await loadSummary(ids, moduleURL());
  const games = cards.map((card): Game => {
    const { card: id = "", title = "" } = card.dataset;
    return { ...unplayed, ...summary.games.find((game) => game.id === id), id, title, card };
  });
  const now = Date.now();
  games.forEach(showCard);
  showContinue(games);
  const today = Math.floor(now / dayLength);
  showToday(games, summary, today);
  showHistory(games, summary.streak, today);
  part(document, "[data-renewal]").textContent = `New boards ${untilTomorrow(now)}`;
  clearTimeout(timer);
  timer = window.setTimeout(show, minute - (now % minute));
  return summary;
}

/** Shows what this browser knows at once, and then what the player has done on other devices. */
async function refresh(): Promise<void> {
  const summary = await show();
  if (document.hidden) return;
  await addServerResults(summary, moduleURL());
  await show();
}

export function enhanceHome(): void {
  const share = document.querySelector<HTMLElement>("[data-share]");
  if (!share) return;
  const [line, button] = [part(share, "samp"), part(share, "button")];
  button.addEventListener("click", async () => {
    try {
      await navigator.share({ text: line.textContent });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) await copyFrom(line, button);
    }
  });
  for (const event of ["pageshow", "visibilitychange"]) addEventListener(event, refresh);
  addEventListener("storage", show);
  void show();
}
