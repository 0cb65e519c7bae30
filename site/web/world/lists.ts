// Who is playing, on the home page and on live/, which also has the newest scores.

import type { Live, LiveGame, LiveRace, OpenRoom } from "../api_gen";
import { make, part, siteRoot } from "../dom";
import { call } from "../server";
import { clock, shownName } from "./words";

/** Asks again so many milliseconds after each answer, but not while the page is hidden. A failure shows undefined. */
export function keepFresh(every: number, show: (now?: Live) => void): void {
  let timer: number | undefined;
  async function ask(): Promise<void> {
    clearTimeout(timer);
    if (document.hidden) return;
    const answer = call("live").then((response): Promise<Live> => response.json());
    show(await answer.catch(() => undefined));
    clearTimeout(timer);
    timer = window.setTimeout(ask, every);
  }
  document.addEventListener("visibilitychange", ask);
  void ask();
}

export function figures({ result, ms, watching }: LiveGame): string {
  return `${result.endsWith("%") ? `${result} done` : `Score ${result}`} · ${clock(ms)}${watching ? ` · ${watching} watching` : ""}`;
}

/** Links to a place in one of the built-in pages, unless the author's own has taken that address. */
function link(page: string, fragment: string, ...content: (Node | string)[]): HTMLElement {
  if (!document.querySelector(`[data-built-in="${page}/"]`)) return make("div", {}, ...content);
  return make("a", { href: `${siteRoot}${page}/#${fragment}` }, ...content);
}

function item(game: string, ...content: Node[]): HTMLElement {
  const element = make("li", {}, ...content);
  element.dataset.accent = game;
  return element;
}

function gameItem(game: LiveGame): HTMLElement {
  const title = game.state === "playing" ? game.title : `${game.title}, ${game.state}`;
  const who = make("b", {}, make("bdi", {}, game.player), ` · ${title}`);
  return item(game.game, link("live", `watch=${game.id}`, who, make("small", {}, figures(game))));
}

function raceItem({ game, title, byTime, players }: LiveRace): HTMLElement {
  const lanes = players.map(({ name, score, progress, place }) => {
    const bar = make("progress", { max: 100, value: progress });
    return make(
      "label",
      {},
      make("span", {}, place > 0 ? `${place}. ` : "", make("bdi", {}, name)),
      bar,
      make("small", {}, byTime ? `${progress}%` : `${score}`),
    );
  });
  return item(game, make("div", {}, make("b", {}, `A race at ${title}`), ...lanes));
}

function roomItem({ game, title, code, players }: OpenRoom): HTMLElement {
  const who = [make("bdi", {}, players[0] ?? ""), players.length > 1 ? ` and ${players.length - 1} more are` : " is"];
  const sentence = make("span", {}, ...who, ` waiting to race at ${title}.`);
  return item(game, make("a", { href: `${siteRoot}${game}/play/#race=${code}` }, sentence, " ", make("b", {}, "Join")));
}

function group(title: string, className: string, items: HTMLElement[]): HTMLElement[] {
  return items.length ? [make("h2", {}, title), make("ul", { className }, ...items)] : [];
}

/** Brings an element into line with a new one, keeping what it can, so that the focus and a press under way survive. */
function update(old: Node, fresh: Node): void {
  if (old.isEqualNode(fresh)) return;
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  if (old.cloneNode().isEqualNode(fresh.cloneNode())) {
    for (const [i, node] of after.entries()) {
      const kept = before[i];
      if (kept) update(kept, node);
      else old.appendChild(node);
    }
    for (const node of before.slice(after.length)) node.remove();
  } else {
    old.parentNode?.replaceChild(fresh, old);
  }
}

/** Lists at most so many games and so many races. */
export function showLists(within: HTMLElement, now: Live, most = Infinity): void {
  const playing = [...now.games.slice(0, most).map(gameItem), ...now.races.slice(0, most).map(raceItem)];
  const scores = now.feats.map((score) => {
    const place = `game=${score.game}&table=${score.table}`;
    return item(score.game, link("scores", place, make("bdi", {}, shownName(score)), ` ${score.deed}.`));
  });
  const fresh = within.cloneNode() as HTMLElement;
  fresh.append(
    ...group("Open races", "rooms", now.rooms.map(roomItem)),
    ...group("Playing now", "players", playing),
    ...group("Newest scores", "feats", scores),
  );
  update(within, fresh);
}

/** The open rooms have a list of their own, at the top of the page. */
export function showOnHome(section: HTMLElement): void {
  const rooms = part(document, "[data-rooms]");
  keepFresh(5000, (now) => {
    if (now) showLists(section, { ...now, rooms: [], feats: [] }, 4);
    section.hidden = !now || !section.hasChildNodes();
    rooms.hidden = !now?.rooms.length;
    const fresh = rooms.cloneNode() as HTMLElement;
    fresh.append(...(now?.rooms ?? []).slice(0, 2).map(roomItem));
    update(rooms, fresh);
  });
}
