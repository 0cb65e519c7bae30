import { make, part } from "../dom";
import type { Rival, Status } from "./protocol_gen";

/** A phone has room for so many: the leaders, and always the player. */
const mostShown = 4;

function makeRival({ name, result, share, you }: Rival, place: number): HTMLElement {
  const item = make(
    "li",
    { value: place, ariaCurrent: you ? "true" : null },
    make("bdi", {}, name),
    make("b", {}, result),
  );
  item.style.setProperty("--share", `${share / 10}%`);
  return item;
}

/**
 * Returns a function that shows who is ahead. It also keeps the page's address on the race,
 * so that a reload comes back to the race.
 */
export function rivalsPanel(root: HTMLElement): (status: Status) => void {
  const panel = part(root, ".rivals");
  let shownStrip = "";
  let shownRace = "";
  return ({ strip, raceCode }) => {
    const stripText = JSON.stringify(strip);
    if (stripText !== shownStrip) {
      shownStrip = stripText;
      panel.hidden = strip.rivals.length === 0;
      const items = strip.rivals.map((rival, i) => makeRival(rival, i + 1));
      const places = strip.rivals.findIndex(({ you }) => you) < mostShown ? mostShown : mostShown - 1;
      part(panel, "ol").replaceChildren(...items.filter((item, i) => i < places || item.ariaCurrent));
      part(panel, "span").textContent = strip.summary;
      part(panel, "time").textContent = strip.clock;
    }

    if (raceCode === shownRace) return;
    shownRace = raceCode;
    root.dataset.race = raceCode;
    history.replaceState(history.state, "", raceCode ? `#race=${raceCode}` : location.pathname);
  };
}
