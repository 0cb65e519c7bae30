// A player before its game has come.

import type { About } from "../api_gen";
import { part, siteRoot } from "../dom";
import { pageLoaded } from "../page";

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

/** Has the back arrow return to the page of this site that the player came from, at the same place. */
function leadBack(arrow: HTMLAnchorElement): void {
  const from = document.referrer;
  if (!from.startsWith(siteRoot.href) || new URL(from).pathname === location.pathname) return;
  const label = from === siteRoot.href ? "Home" : from === arrow.href ? arrow.title : "Back";
  Object.assign(arrow, { href: from, ariaLabel: label, title: label });
  let leaving = false; // a second tap would go back two pages
  addEventListener("pageshow", () => (leaving = false));
  arrow.addEventListener("click", (event) => {
    // A game in a tab of its own has nothing to go back to, and follows the link.
    if (history.length === 1 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!leaving) history.back();
    leaving = true;
  });
}

export async function loadPlayer(root: HTMLElement, server: Promise<About | undefined>): Promise<void> {
  // Play and Play in words may be pressed before there is anything to hear them.
  let wanted = false;
  part(root, "[data-play]").addEventListener("click", () => (wanted = true), { once: true });
  const wordsSwitch = part(root, "[data-words-switch]");
  let wantsWords = false;
  wordsSwitch.addEventListener("click", () => (wantsWords = true), { once: true });
  playOnEnter(root);
  if ("alone" in root.dataset) leadBack(part(root, "a.back"));
  else await pageLoaded; // the manual comes first
  try {
    const { mount } = await import("./mount");
    await mount(root, server, () => wanted);
    if (wantsWords && wordsSwitch.ariaPressed !== "true") wordsSwitch.click();
  } catch (error) {
    part(root, ".notice").textContent = `The game could not be loaded (${error}). Check the connection, and reload.`;
  }
  part(root, ".loading").remove();
}
