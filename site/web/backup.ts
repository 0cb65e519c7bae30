// A file with everything that the browser keeps, for all the games. docs/storage.md has its format.
// The page reads and writes the JSON, and the engine decides what becomes of each item.

import type { Calls } from "./player/protocol_gen";
import { browserStore, storedItems } from "./store";

const format = "arcade export";

interface Backup {
  format: typeof format;
  version: number;
  games: Record<string, Record<string, string>>;
}

export function exportEverything(engine: Calls): string {
  const backup: Backup = { format, version: 1, games: {} };
  for (const [game, item] of storedItems()) {
    if (!engine.exportable(game, item)) continue;
    backup.games[game] = { ...backup.games[game], [item]: browserStore(game).load(item) ?? "" };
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

/** Returns the items of such a file by game, and throws an error that says why if it cannot. */
export function readExport(text: string): Backup["games"] {
  let backup: Partial<Backup> | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("That file is damaged or cut short. Nothing has been changed.");
  }
  if (backup?.format !== format) throw new Error("That file is neither a game's record nor an export of this arcade.");
  if ((backup.version ?? 0) > 1) throw new Error("That file is from a newer release: update Arcade to open it.");
  if (!isBackup(backup)) throw new Error("That file is damaged. Nothing has been changed.");
  return backup.games;
}
