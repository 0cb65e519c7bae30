// What the Tile Maker keeps in the browser, beside the game's own items.

import { Engine } from "../../../../site/web/player/engine";
import { browserStore } from "../../../../site/web/store";
import { decode, encode, isNewer, type TileSet } from "./til";

const store = browserStore("mahjongg");
const draftItem = "draft";
const gameItem = "tiles";
const noRoom = "this browser's storage is full or denied";

/** The text of each set as this page last read or wrote it. */
const known = new Map<string, string>();

function load(item: string): TileSet | undefined {
  const text = store.load(item) ?? "";
  const set = decode(text);
  if (set) known.set(item, text);
  return set;
}

/** Changes an item from the text that was read to a new one. */
function write(item: string, read: string, text: string): void {
  if ((store.load(item) ?? "") !== read) throw new Error("another window has just changed it");
  if (!store.store(item, text)) throw new Error(noRoom);
}

export const loadDraft = (): TileSet | undefined => load(draftItem);

/** Returns the player's own set, as the game has it. */
export const loadGameSet = (): TileSet | undefined => load(gameItem);

/** Calls back when another tab has changed the draft. */
export function watchDraft(changed: () => void): void {
  addEventListener("storage", (event) => event.key?.endsWith(`:mahjongg:${draftItem}`) && changed());
}

/** Stores a set. What this page has not read, or cannot read, is never lost: it is left alone or set aside. */
function keep(item: string, set: TileSet): void {
  const old = store.load(item) ?? "";
  if (old && isNewer(old)) throw new Error("what is stored is from a newer release of Arcade, so update it first");
  const text = encode(set);
  if (old && old !== known.get(item) && old !== text) {
    let n = 1;
    while (store.load(`${item}-aside-${n}`)) n++;
    write(`${item}-aside-${n}`, "", old);
  }
  write(item, old, text);
  known.set(item, text);
}

export function keepDraft(set: TileSet): void {
  keep(draftItem, set);
}

/** Makes a set the player's own, and has the game's module choose it in the game's settings. */
export async function giveToGame(set: TileSet, moduleURL: string): Promise<void> {
  keep(gameItem, set);
  const engine = await Engine.load(moduleURL);
  const problem = engine.prefer("mahjongg", "tiles", "own");
  if (problem) throw new Error(problem);
}
