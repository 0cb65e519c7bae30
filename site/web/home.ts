// The home page of a site with games.

import { type Activity, dayOf, describe, readActivity, shareLine, streak, untilTomorrow } from "./activity";
import { copyFrom } from "./copy";
import { part, parts, siteRoot } from "./dom";
import { lastRaced, lastStarted } from "./recent";
import { browserStore } from "./store";

interface Game {
  id: string;
  title: string;
  card: HTMLElement;
  /** The record of the game in progress, or "". */
  saved: string;
  /** The code of a live race whose end the player has not seen, or "". */
  race: string;
  activity: Activity;
}

function readGames(): Game[] {
  return parts(document, "[data-card]").map((card) => {
    const { card: id = "", title = "" } = card.dataset;
    const store = browserStore(id);
    const [race = ""] = (store.load("race") ?? "").split("\n", 1);
    return { id, title, card, race, saved: store.load("save") ?? "", activity: readActivity(store.load("activity")) };
  });
}

function showCard({ card, saved, activity }: Game): void {
  part(card, "[data-in-progress]").hidden = !saved;
  part(card, "[data-verb]").textContent = saved ? "Resume" : "Play";
  const [best] = activity.bests;
  part(card, "[data-best]").hidden = !best;
  part(card, "[data-best] b").textContent = best?.result ?? "";
  part(card, "[data-best] small").textContent = best?.ladder ?? "";
}

const longestRace = 15 * 60_000;

function showContinue(games: Game[]): void {
  const racing = games.find(({ id, race }) => race && Date.now() - lastRaced(id) < longestRace);
  const [latest] = games
    .filter(({ saved }) => saved)
    .sort((a, b) => b.activity.played - a.activity.played || lastStarted(b.id) - lastStarted(a.id));
  const link = part<HTMLAnchorElement>(document, "[data-continue]");
  const last = racing ?? latest;
  link.hidden = !last;
  if (!last) return;
  link.href = new URL(`${last.id}/play/${racing ? `#race=${racing.race}` : ""}`, siteRoot).href;
  link.dataset.accent = last.id;
  link.textContent = racing ? `Back to your ${last.title} race` : `Continue ${last.title}`;
}

function showToday(games: Game[], today: number): void {
  for (const { id, saved, activity } of games) {
    const daily = activity.dailies.get(today);
    const board = part(document, `[data-daily="${id}"]`);
    board.classList.toggle("done", Boolean(daily));
    const verb = saved.includes(`\nseed ${activity.begun.get(today)}\n`) ? "Resume" : "Play";
    part(board, "span").textContent = daily ? `Done: ${describe(daily)}` : verb;
  }
  const done = games.filter(({ activity }) => activity.dailies.has(today)).length;
  const days = streak(
    games.map(({ activity }) => activity),
    today,
  );
  const run = days === 1 ? "1 day" : `${days} days`;
  part(document, "[data-streak]").textContent = days
    ? `${done} of ${games.length} done. Streak: ${run}${done ? "." : ". Finish one to keep it."}`
    : "The same for everyone, until midnight UTC.";
  part(document, "[data-share]").hidden = done === 0;
  const site = part(document, ".brand").textContent.trim();
  part(document, "[data-share] samp").textContent = `${shareLine(site, games, today)} ${siteRoot}`;
}

let midnight: number | undefined;

function show(): void {
  const [games, now] = [readGames(), Date.now()];
  games.forEach(showCard);
  showContinue(games);
  showToday(games, dayOf(now));
  clearTimeout(midnight);
  midnight = window.setTimeout(show, untilTomorrow(now));
}

export function enhanceHome(): void {
  // The ssh command of a site that was built for this machine is of no use on any other.
  const here = /(^|\.)localhost$|^127\.|^\[::1\]$/.test(location.hostname);
  for (const command of parts(document, "[data-local]")) command.hidden = !here;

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
  for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, show);
  show();
}
