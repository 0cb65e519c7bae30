import type { TileSet } from "./til";
import { sameTile, type Tile } from "./tile";

/** Versions share the tiles that they have in common, so most cost 1.6 kB. */
const undoLimit = 1000;

interface Version {
  readonly set: TileSet;
  readonly slot: number;
}

/** The set being made, the slot of it that is in the editor, and the way back. Slots count from 0. */
export class Draft {
  #now: Version;
  #past: Version[] = [];
  #future: Version[] = [];
  readonly #changed: () => void;

  constructor(set: TileSet, slot: number, changed: () => void) {
    this.#now = { set, slot };
    this.#changed = changed;
  }

  get set(): TileSet {
    return this.#now.set;
  }

  get slot(): number {
    return this.#now.slot;
  }

  get tile(): Tile {
    return this.set.tiles[this.slot] as Tile;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Moves to a slot, wrapping at the ends of the set. */
  goTo(slot: number): void {
    const { length } = this.set.tiles;
    this.#now = { set: this.set, slot: (slot + length) % length };
    this.#changed();
  }

  replace(set: TileSet): void {
    this.#past = [...this.#past.slice(1 - undoLimit), this.#now];
    this.#future = [];
    this.#now = { set, slot: this.slot };
    this.#changed();
  }

  /** Puts a picture in the current slot. One that changes nothing is not a step to undo. */
  put(tile: Tile): void {
    if (!sameTile(tile, this.tile)) this.replace({ ...this.set, tiles: this.set.tiles.with(this.slot, tile) });
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  /** Either way, a step shows the slot where the change was made. */
  #step(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push({ set: this.set, slot: version.slot });
    this.#now = version;
    this.#changed();
  }
}
