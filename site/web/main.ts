// The one script of every page. The player and the search's index are fetched when they are needed.

import { showBanner } from "./banner";
import { followContents } from "./contents";
import { make, part, parts, siteRoot } from "./dom";
import { enhanceHome } from "./home";
import { offerInstall } from "./install";
import { keepOffline } from "./offline";
import { watchOutbox } from "./outbox";
import { enhanceProse } from "./prose";
import { noteStarts } from "./recent";
import { openSearch } from "./search";
import { onAbout } from "./server";
import { showWorld } from "./world/pages";

const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));

/** The title says to press Enter, and on a page just opened the focus is nowhere. */
function playOnEnter(root: HTMLElement): void {
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat || event.target !== document.body || event.defaultPrevented) return;
    const { top, bottom } = root.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    event.preventDefault();
    part(root, "[data-play]").click();
  });
}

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

async function loadPlayer(root: HTMLElement): Promise<void> {
  // Play may be pressed before there is anything to hear it.
  let wanted = false;
  root.querySelector("[data-play]")?.addEventListener("click", () => (wanted = true), { once: true });
  playOnEnter(root);
  if (!("alone" in root.dataset)) await pageLoaded; // the manual comes first
  try {
    const { mount } = await import("./player/mount");
    await mount(root, () => wanted);
  } catch (error) {
    part(root, ".notice").textContent = `The game could not be loaded (${error}). Check the connection, and reload.`;
  }
}

/** Reloads the page whenever `arcade serve --watch` has built a new site. */
function reloadOnBuild(): void {
  let shown: string | undefined;
  new EventSource(new URL("-/builds", siteRoot)).onmessage = ({ data }: MessageEvent<string>) => {
    shown ??= data;
    if (data !== shown) location.reload();
  };
}

const playersLoaded = parts(document, "[data-game]").map(loadPlayer);

for (const button of parts(document, "[data-search]")) {
  button.addEventListener("click", openSearch);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, [data-game]");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    openSearch();
  });
}

onAbout(({ message, contact }) => {
  for (const [name, text] of Object.entries({ message, contact: contact && `Contact: ${contact}` })) {
    const line = document.querySelector<HTMLElement>(`[data-${name}]`); // the first, of a page that has two
    if (line && text) Object.assign(line, { textContent: text, hidden: false });
  }
});
parts(document, "[data-game]").forEach(noteStarts);
followContents();
enhanceProse();
enhanceHome();
offerInstall();
void pageLoaded.then(() => watchOutbox(announce));
if (document.querySelector(".masthead")) void pageLoaded.then(showWorld); // a game on its own asks for the server itself
if ("live" in document.documentElement.dataset) reloadOnBuild();
else void Promise.all([pageLoaded, ...playersLoaded]).then(keepOffline); // the other games can wait for this one
