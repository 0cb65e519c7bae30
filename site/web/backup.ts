// A file with everything that the browser keeps, for all the games. docs/storage.md has its format.

import { browserStore, type Store, storedItems } from "./store";

const format = "arcade export";

interface Backup {
  format: typeof format;
  version: number;
  games: Record<string, Record<string, string>>;
}

export function exportEverything(): string {
  const backup: Backup = { format, version: 1, games: {} };
  for (const [game, item] of storedItems()) {
    const store = browserStore(game);
    if (item === "save-sealed" || (item === "save" && store.load("save-sealed"))) continue;
    backup.games[game] = { ...backup.games[game], [item]: store.load(item) ?? "" };
  }
  return JSON.stringify(backup, null, 1);
}

function isBackup(value: unknown): value is Backup {
  const isTable = (table: unknown, holds: (entry: unknown) => boolean): boolean =>
    typeof table === "object" &&
    table !== null &&
    Object.entries(table).every(([key, entry]) => /^[a-z0-9-]+$/.test(key) && holds(entry));
  const { version, games } = value as Partial<Backup>;
  return version === 1 && isTable(games, (items) => isTable(items, (text) => typeof text === "string"));
}

function setAside(store: Store, item: string, text: string): boolean {
  for (let n = 1; ; n++) {
    const other = store.load(`${item}-aside-${n}`);
    if (!other || other === text) return store.store(`${item}-aside-${n}`, text);
  }
}

/** Brings one item in without losing the one that is here. */
function merge(store: Store, item: string, theirs: string, replace: boolean): boolean {
  const ours = store.load(item);
  if (item === "save" && !ours) store.store("save-sealed", ""); // of a game that has ended
  if (!ours || ours === theirs) return store.store(item, theirs);
  const [ourLines, theirLines] = [ours.trimEnd().split("\n"), theirs.trimEnd().split("\n")];
  if (item === "scores" && ourLines[0] === theirLines[0])
    return store.store(item, `${[...new Set([...ourLines, ...theirLines])].join("\n")}\n`);
  const [base = item, number] = item.split("-aside-");
  if (number || !replace || (item === "save" && store.load("save-sealed"))) return setAside(store, base, theirs);
  return setAside(store, item, ours) && store.store(item, theirs);
}

const itemNames: Record<string, string> = { save: "game in progress", profile: "statistics" };

/** Names the items that cannot be merged, and so need the player's choice. */
function clashesWith(backup: Backup): string[] {
  return Object.entries(backup.games).flatMap(([game, items]) =>
    Object.entries(items)
      .filter(
        ([item, theirs]) => !/^scores$|-aside-/.test(item) && (browserStore(game).load(item) || theirs) !== theirs,
      )
      .map(([item]) => `${game}'s ${itemNames[item] ?? item}`),
  );
}

/** Reads such a file, and throws an error that says why if it cannot. */
export function importEverything(text: string): void {
  let backup: Partial<Backup> | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("That file is damaged or cut short. Nothing has been changed.");
  }
  if (backup?.format !== format) throw new Error("That file is neither a game's record nor an export of this arcade.");
  if ((backup.version ?? 0) > 1) throw new Error("That file is from a newer release: update Arcade to open it.");
  if (!isBackup(backup)) throw new Error("That file is damaged. Nothing has been changed.");
  const clashes = clashesWith(backup);
  const replace =
    clashes.length === 0 ||
    confirm(
      `The file and this browser differ in: ${clashes.join(", ")}.\n\nOK uses the file's, and Cancel this browser's. The others are set aside.`,
    );
  for (const [game, items] of Object.entries(backup.games)) {
    for (const [item, theirs] of Object.entries(items)) {
      if (!merge(browserStore(game), item, theirs, replace))
        throw new Error("This browser's storage is full, so only part was imported. Nothing has been lost.");
    }
  }
}
