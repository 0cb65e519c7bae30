import { part, parts } from "./dom";
import { browserStore } from "./store";

function markGamesInProgress(): void {
  for (const card of parts(document, "[data-card]")) {
    const saved = Boolean(browserStore(card.dataset.card ?? "").load("save"));
    part(card, "[data-in-progress]").hidden = !saved;
    part(card, "[data-verb]").textContent = saved ? "Resume" : "Play";
  }
}

async function copyCommand(button: HTMLElement): Promise<void> {
  const command = part(document, "[data-command]");
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    // There is no clipboard without HTTPS, but the reader can copy a selection.
    getSelection()?.selectAllChildren(command);
    button.textContent = "Selected";
  }
}

export function enhanceHome(): void {
  addEventListener("pageshow", markGamesInProgress); // also on the way back from a game
  markGamesInProgress();
  for (const button of parts(document, "[data-copy]")) button.addEventListener("click", () => copyCommand(button));
}
