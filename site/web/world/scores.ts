// The page scores/. Its fragment names the view on show: #game=GAME&table=NAME, #clubs, #club=CODE
// or #player=NAME. Without one of those, it shows today.

import type { About, TableHeading } from "../api_gen";
import { part, parts } from "../dom";
import { call, Refusal } from "../server";
import { clubsView, clubView } from "./clubs";
import { playerView } from "./player-page";
import { tableView } from "./table";
import { todayView } from "./today";
import { ownName, type Page } from "./view";

type ViewName = "today" | "table" | "clubs" | "player";

function viewOf(wanted: URLSearchParams): ViewName {
  if (wanted.has("club") || wanted.has("clubs")) return "clubs";
  if (wanted.has("player")) return "player";
  return wanted.has("game") || wanted.has("table") ? "table" : "today";
}

const fetchHeadings = async (): Promise<TableHeading[]> => (await call("tables")).json();

/** A game's first daily table in the list is today's. */
const todayIn = (headings: TableHeading[], id: string): TableHeading | undefined =>
  headings.find(({ game, date }) => game === id && date);

const missing = (error: string): Refusal => new Refusal({ error, code: "missing" });

export function showScores(root: HTMLElement, server: About): void {
  const [note, content] = [part(root, "[data-note]"), part(root, "[data-tables]")];
  const games = part<HTMLSelectElement>(root, "[name=game]");
  const names = part<HTMLSelectElement>(root, "[name=table]");
  const report = ({ message }: Error): void => {
    note.textContent = `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
    note.scrollIntoView({ block: "nearest" });
  };
  const page: Page = {
    games: [...games.options].map(({ value, text }) => ({ id: value, title: text })),
    player: "",
    attempt: (work) => void work().catch(report),
    refresh: () => void refresh(),
  };

  /** Sets the two lists of choices, and returns the table that they then name. */
  function choose(headings: TableHeading[], wanted: URLSearchParams): TableHeading {
    const [id, name] = [wanted.get("game") || page.games[0]?.id || "", wanted.get("table")];
    const own = headings.filter(({ game }) => game === id);
    const heading = name === "daily" ? todayIn(own, id) : own.find(({ table }) => !name || table === name);
    games.value = id;
    names.replaceChildren(...own.map(({ title, table }) => new Option(title, table)));
    names.value = heading?.table ?? "";
    if (own.length === 0) throw missing(`there is no game “${id}” here. Choose one above`);
    if (!heading) throw missing(`this game has no table “${name}”. Choose one above`);
    return heading;
  }

  async function build(wanted: URLSearchParams): Promise<HTMLElement[]> {
    const view = viewOf(wanted);
    if (view === "player") return playerView(page, wanted.get("player") || "-");
    const [player, headings] = await Promise.all([ownName(), view === "clubs" ? [] : fetchHeadings()]);
    page.player = player;
    if (view === "today") return todayView(page, (id) => todayIn(headings, id));
    if (view === "table") return tableView(page, choose(headings, wanted));
    const code = wanted.get("club");
    return code ? clubView(page, code, server) : clubsView(page);
  }

  let latest = 0;

  async function refresh(): Promise<void> {
    latest++;
    const [turn, wanted] = [latest, new URLSearchParams(location.hash.slice(1))];
    for (const link of parts(root, "[data-view]")) {
      link.ariaCurrent = link.dataset.view === viewOf(wanted) ? "page" : null;
    }
    part(root, "[data-choices]").hidden = viewOf(wanted) !== "table";
    if (content.contains(document.activeElement)) content.focus(); // or the focus would go with what is replaced
    note.textContent = "Loading…";
    content.replaceChildren();
    try {
      const elements = await build(wanted);
      if (turn !== latest) return;
      content.replaceChildren(...elements);
      note.textContent = "";
    } catch (error) {
      if (turn === latest) report(error as Error);
    }
  }

  games.onchange = () => location.replace(`#game=${games.value}`);
  names.onchange = () => location.replace(`#game=${games.value}&table=${names.value}`);
  // These fragments are no anchors, and lead somewhere only once this script runs.
  for (const link of parts<HTMLAnchorElement>(root, "[data-view]")) link.href = `#${link.dataset.fragment}`;
  part(root, "[data-views]").hidden = false;
  addEventListener("hashchange", refresh);
  void refresh();
}
