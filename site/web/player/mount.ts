import { part, siteRoot } from "../dom";
import { Engine } from "./engine";
import { readLink } from "./links";
import { PlayerWidget } from "./player";

/** An installed app has no Back of its own, so the player's leads home if that is where they came from. */
function leadBackHome(root: HTMLElement): void {
  if (document.referrer !== siteRoot.href) return;
  Object.assign(part(root, "a.back"), { href: siteRoot.href, ariaLabel: "Home", title: "Home" });
}

/** Loads a player's game. If wanted() then says that Play has been pressed meanwhile, it begins. */
export async function mount(root: HTMLElement, wanted: () => boolean): Promise<void> {
  const alone = "alone" in root.dataset;
  if (alone) leadBackHome(root);
  const link = alone ? await readLink().catch(() => "damaged" as const) : undefined;
  const engine = await Engine.load(root.dataset.module ?? "");
  const player = await PlayerWidget.open(root, engine);
  if (alone) {
    player.focus();
    addEventListener("hashchange", () => location.reload());
  }
  if (link === "damaged") {
    player.tell("This link is damaged: part of it may have been cut off.");
  } else if (link) {
    if (link.kind === "play" || link.kind === "ghost") history.replaceState(null, "", location.pathname); // a reload resumes, and does not start over
    player.follow(link);
  } else if (alone && location.hash === "#daily") {
    history.replaceState(null, "", location.pathname); // a reload resumes
    player.daily();
  } else if (wanted()) {
    player.begin();
  }
}
