import { make, part } from "../../../../site/web/dom";
import type { Draft } from "./draft";
import { TileGrid } from "./grid";
import { count, spareTiles, type TileSet } from "./til";
import type { Tile } from "./tile";

/** The dialog for reading from any set at hand. A file stays among them, to be read again. */
export class SetPicker {
  readonly #dialog: HTMLDialogElement;
  readonly #list: HTMLSelectElement;
  readonly #whole: HTMLElement;
  readonly #grid: TileGrid;
  readonly #draft: Draft;
  readonly #sets = new Map<string, TileSet>();
  #tiles: Tile[] = [];

  constructor(dialog: HTMLDialogElement, draft: Draft, say: (sentence: string) => void) {
    this.#dialog = dialog;
    this.#draft = draft;
    this.#list = part(dialog, "select");
    this.#whole = part(dialog, "[data-whole]");
    this.#grid = new TileGrid(part(dialog, ".tile-grid"), (slot) => {
      dialog.close();
      draft.put(this.#tiles[slot] as Tile);
      say(`Read tile ${slot + 1} of “${this.#list.value}” into slot ${draft.slot + 1}.`);
    });
    this.#list.addEventListener("change", () => this.#show());
    this.#whole.addEventListener("click", () => {
      dialog.close();
      draft.replace(this.#chosen);
      say(`Read all of “${this.#list.value}”. Undo brings back what you had.`);
    });
  }

  add(title: string, set: TileSet): void {
    if (!this.#sets.has(title)) this.#list.append(make("option", { value: title }, title));
    this.#sets.set(title, set);
  }

  /** Opens on a set, or else on the one last looked at. */
  open(title = this.#list.value): void {
    this.#list.value = title;
    this.#show();
    this.#dialog.showModal();
  }

  /** The list's first choice is the draft itself. */
  get #chosen(): TileSet {
    return this.#sets.get(this.#list.value) ?? this.#draft.set;
  }

  #show(): void {
    const set = this.#chosen;
    this.#tiles = [...set.tiles, ...spareTiles(set)];
    this.#grid.show(this.#tiles);
    this.#whole.hidden = set === this.#draft.set || set.tiles.length < count;
  }
}
