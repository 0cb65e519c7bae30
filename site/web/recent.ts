// When each game was last begun or resumed, alone and in a live race. The summary has only the day.

import { siteStore } from "./server";

export const lastStarted = (game: string): number => Number(siteStore.load(`started ${game}`));

export const lastRaced = (game: string): number => Number(siteStore.load(`raced ${game}`));

export function noteStarts(player: HTMLElement): void {
  new MutationObserver(() => {
    const { state, game, race } = player.dataset;
    if (state === "playing") siteStore.store(`${race ? "raced" : "started"} ${game}`, `${Date.now()}`);
  }).observe(player, { attributeFilter: ["data-state"] });
}
