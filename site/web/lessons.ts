// Where a game's lessons are, and which of them have been passed.

import { parts, siteRoot } from "./dom";
import { browserStore } from "./store";

const prefix = "lesson-";
const wantedKey = "arcade-lesson";

/** Returns the address of each of a player's lessons by the lesson's name, in order. */
export function lessonsOf(player: HTMLElement): Map<string, URL> {
  const addresses = (player.dataset.lessons?.split(" ") ?? []).map((address) => new URL(address, siteRoot));
  return new Map(addresses.map((url) => [decodeURIComponent(url.hash.slice(`#${prefix}`.length)), url]));
}

export const lessonName = (figure: HTMLElement): string => figure.id.slice(prefix.length);

export function markPassedLessons(): void {
  for (const figure of parts(document, "figure.lesson")) {
    const passed = browserStore(figure.dataset.figureOf ?? "").load("lessons") ?? "";
    for (const mark of parts(figure, ".passed")) mark.hidden = !passed.split("\n").includes(lessonName(figure));
  }
}

/** Starts a lesson, on this page or on its own. A mere link to a lesson starts nothing. */
export function openLesson(player: HTMLElement, name: string): void {
  const address = lessonsOf(player).get(name);
  const here = parts(document, `figure[data-figure-of="${player.dataset.game}"]`).find(
    ({ id }) => id === prefix + name,
  );
  if (here) {
    here.querySelector<HTMLElement>(".still")?.click();
  } else if (address) {
    try {
      sessionStorage.setItem(wantedKey, prefix + name);
    } catch {
      // Where storage is denied, the lesson waits for its button.
    }
    location.assign(address);
  }
}

/** Returns, once, the ID of the lesson for which this page was opened. */
export function takeWantedLesson(): string | null {
  try {
    const wanted = sessionStorage.getItem(wantedKey);
    sessionStorage.removeItem(wantedKey);
    return wanted;
  } catch {
    return null;
  }
}
