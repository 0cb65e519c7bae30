// What the Tile Maker keeps in the browser, beside the game's own items.

import { browserStore } from "../../../../site/web/store";
import { decode, encode, isNewer, type TileSet } from "./til";

const store = browserStore("mahjongg");
const draftItem = "draft";
const gameItem = "tiles";
const noRoom = "this browser's storage is full or denied";

export const loadDraft = (): TileSet | undefined => decode(store.load(draftItem) ?? "");

/** Returns the player's own set, as the game has it. */
export const loadGameSet = (): TileSet | undefined => decode(store.load(gameItem) ?? "");

/** Calls back when another tab has changed the draft. */
export function watchDraft(changed: () => void): void {
  addEventListener("storage", (event) => event.key?.endsWith(`:mahjongg:${draftItem}`) && changed());
}

/** The texts that this page has written, and so need not check before it writes over them. */
const written = new Map<string, string>();

/** Stores a set. What was there and cannot be read is never lost: it is left alone or set aside. */
function keep(item: string, set: TileSet): void {
  const old = store.load(item);
  if (old && isNewer(old)) throw new Error("what is stored is from a newer release of Arcade, so update it first");
  if (old && old !== written.get(item) && !decode(old)) {
    let n = 1;
    while (store.load(`${item}-aside-${n}`)) n++;
    if (!store.store(`${item}-aside-${n}`, old)) throw new Error(noRoom);
  }
  const text = encode(set);
  if (!store.store(item, text)) throw new Error(noRoom);
  written.set(item, text);
}

export function keepDraft(set: TileSet): void {
  keep(draftItem, set);
}

/** Makes a set the player's own, and the one that the game uses. internal/client/player reads the settings. */
export function giveToGame(set: TileSet): void {
  const header = "arcade settings 1";
  const lines = (store.load("settings") || header).split(/\r?\n/).filter(Boolean);
  if (lines[0] !== header) throw new Error("the game's settings cannot be read, so open the game first");
  keep(gameItem, set);
  const others = lines.filter((line) => !line.startsWith("preference tiles "));
  if (!store.store("settings", [...others, "preference tiles own", ""].join("\n"))) throw new Error(noRoom);
}
