import type { About } from "../api_gen";
import { part } from "../dom";
import { readLink } from "./links";
import { engineFor } from "./module";
import { PlayerWidget } from "./player";
import { linkedRace } from "./races";

/** Loads a player's game. If wanted() then says that Play has been pressed meanwhile, it begins. */
export async function mount(
  root: HTMLElement,
  server: Promise<About | undefined>,
  wanted: () => boolean,
): Promise<void> {
  const alone = "alone" in root.dataset;
  const link = alone ? await readLink().catch(() => "damaged" as const) : undefined;
  const daily = /^#daily(?:=(\d{1,6}))?$/.exec(location.hash);
  const progress = part<HTMLProgressElement>(root, ".loading progress");
  const engine = await engineFor(root, (bytes) => (progress.value = bytes));
  const player = await PlayerWidget.open(root, engine);
  void server.then((about) => player.connect(about));
  if (alone) {
    player.focus();
    addEventListener("hashchange", () => location.reload());
  }
  if (link === "damaged") {
    player.tell("This link is damaged: part of it may have been cut off.");
  } else if (link) {
    if (link.kind === "play" || link.kind === "ghost") history.replaceState(null, "", location.pathname); // a reload resumes, and does not start over
    player.follow(link);
  } else if (alone && daily) {
    history.replaceState(null, "", location.pathname); // a reload resumes
    player.daily(Number(daily[1] ?? 0));
  } else if (wanted() || (alone && player.words.on && linkedRace() === null)) {
    player.begin();
  }
}
