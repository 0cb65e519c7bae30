// The page scores/. Its fragment, #game=GAME&table=NAME, names the table on show.

import type { Score, TableHeading } from "../api_gen";
import { make, part } from "../dom";
import { linkTo } from "../player/links";
import { routes } from "../routes_gen";
import { call } from "../server";
import { clock, shownName } from "./words";

/** A record may be megabytes, so its link is made only when it is wanted. */
async function open(entry: Score, kind: "watch" | "ghost"): Promise<void> {
  const record = await routes.record(entry.id);
  const named = kind === "ghost" ? record.replace("\n\n", () => `\nplayer ${entry.name}\n\n`) : record;
  location.assign(await linkTo(entry.game, kind, named));
}

type Report = (error: Error) => void;

function row({ byTime, detail }: TableHeading, entry: Score, report: Report): HTMLElement {
  const name = shownName(entry);
  const result = byTime ? `${clock(entry.key)}.${Math.floor(entry.key / 100) % 10}` : `${entry.key}`;
  const about = [entry.date, detail && `${detail}: ${entry.detail}`, entry.witnessed && !byTime && "witnessed"];
  const button = (label: string, kind: "watch" | "ghost"): HTMLElement =>
    make("button", { ariaLabel: `${label} ${name}, ${result}`, onclick: () => open(entry, kind).catch(report) }, label);
  const cells = [
    [`${entry.place}`],
    [make("bdi", {}, name), make("small", {}, about.filter(Boolean).join(" · "))],
    [result],
    [button("Watch", "watch"), button("Race", "ghost")],
  ];
  return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
}

/** Whoever knows a seed can forge a time, so the times that the server witnessed stand apart. */
function tablesOf(heading: TableHeading, entries: Score[], report: Report): HTMLElement[] {
  const { title, byTime } = heading;
  const divisions = byTime
    ? [true, false].map((seen) => ({
        caption: `${title}, ${seen ? "witnessed" : "not witnessed"}`,
        shown: entries.filter(({ witnessed }) => witnessed === seen),
      }))
    : [{ caption: title, shown: entries }];
  return divisions
    .filter(({ shown }) => shown.length > 0)
    .map(({ caption, shown }) => {
      const columns = ["#", "Name", byTime ? "Time" : "Score", "Replay"].map((text) => make("th", {}, text));
      const head = make("thead", {}, make("tr", {}, ...columns));
      const body = make("tbody", {}, ...shown.map((entry) => row(heading, entry, report)));
      return make("table", {}, make("caption", {}, caption), head, body);
    });
}

export function showScores(page: HTMLElement): void {
  const [note, tables] = [part(page, "[data-note]"), part(page, "[data-tables]")];
  const games = part<HTMLSelectElement>(page, "[name=game]");
  const names = part<HTMLSelectElement>(page, "[name=table]");
  const report: Report = ({ message }) => {
    note.textContent = `That could not be loaded: ${message}.`;
    note.scrollIntoView({ block: "nearest" });
  };
  let headings: TableHeading[] | undefined;

  async function show(): Promise<void> {
    const asked = location.hash;
    const wanted = new URLSearchParams(asked.slice(1));
    const all: TableHeading[] = headings ?? (await (await call("tables")).json());
    headings = all;
    games.value = wanted.get("game") ?? "";
    games.selectedIndex = Math.max(games.selectedIndex, 0);
    const own = all.filter(({ game }) => game === games.value);
    const heading = own.find(({ table }) => table === wanted.get("table")) ?? own[0];
    if (!heading) throw new Error("the server does not have this game");
    names.replaceChildren(...own.map(({ title, table }) => new Option(title, table, false, table === heading.table)));
    part(page, "[data-choices]").hidden = false;
    const entries = await routes.scores(heading.game, heading.table);
    if (asked !== location.hash) return;
    tables.replaceChildren(...tablesOf(heading, entries, report));
    note.textContent = entries.length ? "" : "Nobody is in this table yet.";
  }

  function refresh(): void {
    note.textContent = "Loading…";
    tables.replaceChildren();
    show().catch(report);
  }

  games.onchange = () => location.replace(`#game=${games.value}`);
  names.onchange = () => location.replace(`#game=${games.value}&table=${names.value}`);
  addEventListener("hashchange", refresh);
  refresh();
}
