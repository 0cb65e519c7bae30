// When each game was last begun or resumed. Its own item `activity` has only the day.

import { siteStore } from "./server";

export const lastStarted = (game: string): number => Number(siteStore.load(`started ${game}`));

export function noteStarts(player: HTMLElement): void {
  new MutationObserver(() => {
    if (player.dataset.state === "playing") siteStore.store(`started ${player.dataset.game}`, `${Date.now()}`);
  }).observe(player, { attributeFilter: ["data-state"] });
}
