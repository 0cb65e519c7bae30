// The one script of every page of a site that has games. The player is fetched when it is needed.

import { showBanner } from "./banner";
import { make, parts } from "./dom";
import { enhanceFigures } from "./figures";
import { enhanceHome } from "./home";
import { watchOutbox } from "./outbox";
import { enhancePage, pageLoaded } from "./page";
import { loadPlayer } from "./player/loading";
import { noteStarts } from "./recent";
import { findServer } from "./server";
import { showWorld } from "./world/pages";

/** Says something that stays until it is dismissed: in the notice of a game that fills the window, or over the page. */
function announce(news: string): void {
  const notice = document.querySelector(":is([data-alone], [data-full]) .notice");
  if (notice) {
    notice.textContent = news;
    return;
  }
  const close = make("button", { onclick: () => banner.remove() }, "Close");
  const text = make("span", { role: "alert" }, news);
  const banner = showBanner("score-news", "Scores", text, close);
}

const players = parts(document, "[data-game]");
const server = pageLoaded.then(findServer);

enhancePage(players.map((root) => loadPlayer(root, server)));
players.forEach(noteStarts);
enhanceHome();
enhanceFigures();
void pageLoaded.then(() => watchOutbox(announce));
void server.then(showWorld);
