// What every page does, whether or not the site has games.

import { isLoopback, showSSHCommand } from "./addresses";
import { followContents } from "./contents";
import { parts, siteRoot } from "./dom";
import { offerInstall } from "./install";
import { keepOffline } from "./offline";
import { enhanceProse } from "./prose";
import { openSearch } from "./search";
import { onAbout } from "./server";

export const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));

/** Reloads the page whenever `arcade serve --watch` has built a new site. */
function reloadOnBuild(): void {
  let shown: string | undefined;
  new EventSource(new URL("-/builds", siteRoot)).onmessage = ({ data }: MessageEvent<string>) => {
    shown ??= data;
    if (data !== shown) location.reload();
  };
}

function listenForSearch(button: HTMLElement): void {
  button.addEventListener("click", openSearch);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, [data-game]");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    openSearch();
  });
}

function showOperatorsLines(): void {
  onAbout((about) => {
    const { message, contact } = about;
    showSSHCommand(about);
    for (const [name, text] of Object.entries({ message, contact: contact && `Contact: ${contact}` })) {
      const line = document.querySelector<HTMLElement>(`[data-${name}]`); // the first, of a page that has two
      if (line && text) Object.assign(line, { textContent: text, hidden: false });
    }
  });
}

/** The ssh command of a site that was built for this machine is of no use on any other. */
function hideLocalCommand(): void {
  const here = isLoopback(location.hostname);
  for (const command of parts(document, "[data-local]")) command.hidden = !here;
}

/** The site is saved for offline use only after the page and its downloads have come, so as not to slow them. */
export function enhancePage(downloads: Promise<unknown>[]): void {
  parts(document, "[data-search]").forEach(listenForSearch);
  showOperatorsLines();
  hideLocalCommand();
  followContents();
  enhanceProse();
  offerInstall();
  if ("live" in document.documentElement.dataset) reloadOnBuild();
  else void Promise.all([pageLoaded, ...downloads]).then(keepOffline);
}
