// The one script of every page. The player and the search are fetched when they are needed.

import { followContents } from "./contents";
import { parts, siteRoot } from "./dom";
import { enhanceHome } from "./home";
import { keepOffline, offerInstall } from "./offline";

function loadPlayer(root: HTMLElement): void {
  // Play may be pressed before there is anything to hear it.
  let wanted = false;
  root.querySelector("[data-play]")?.addEventListener("click", () => (wanted = true), { once: true });
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      try {
        const { mount } = await import("./player/player");
        await mount(root, () => wanted);
      } catch (error) {
        for (const notice of parts(root, ".notice")) {
          notice.textContent = `The game could not be loaded (${error}). Check the connection, and reload.`;
        }
      }
    },
    { rootMargin: "100% 0px" },
  );
  watcher.observe(root);
}

async function search(): Promise<void> {
  (await import("./search")).openSearch();
}

/** Reloads the page whenever `arcade serve --watch` has built a new site. */
function reloadOnBuild(): void {
  let shown: string | undefined;
  new EventSource(new URL("-/builds", siteRoot)).onmessage = ({ data }: MessageEvent<string>) => {
    shown ??= data;
    if (data !== shown) location.reload();
  };
}

for (const root of parts(document, "[data-game]")) loadPlayer(root);

for (const button of parts(document, "[data-search]")) {
  button.addEventListener("click", search);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, [data-game]");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    void search();
  });
}

followContents();
enhanceHome();
offerInstall();
if ("live" in document.documentElement.dataset) reloadOnBuild();
else addEventListener("load", keepOffline);
