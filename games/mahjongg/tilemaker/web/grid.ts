import { make, moveFocus, part, parts } from "../../../../site/web/dom";
import { show, size, type Tile } from "./tile";

/** The first and last number of each suit of the standard set. */
const suits = [
  [1, 9, "dots"],
  [10, 10, "white dragon"],
  [11, 19, "bamboo"],
  [20, 20, "green dragon"],
  [21, 29, "characters"],
  [30, 30, "red dragon"],
  [31, 34, "winds"],
  [35, 38, "seasons, which all match"],
  [39, 42, "flowers, which all match"],
] as const;

export const suitOf = (slot: number): string =>
  suits.find(([first, last]) => slot + 1 >= first && slot + 1 <= last)?.[2] ?? "spare";

/** Tiles laid out as numbered buttons. They are one stop for Tab, and the arrow keys move among them. */
export class TileGrid {
  readonly #root: HTMLElement;
  readonly #choose: (slot: number) => void;
  #shown: readonly Tile[] = [];

  constructor(root: HTMLElement, choose: (slot: number) => void) {
    this.#root = root;
    this.#choose = choose;
    root.addEventListener("keydown", (event) => {
      const columns = getComputedStyle(root).gridTemplateColumns.split(" ").length;
      const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
      if (by === undefined || event.shiftKey || event.altKey) return;
      event.preventDefault();
      moveFocus(parts(root, "button"), by);
    });
  }

  show(tiles: readonly Tile[], current?: number): void {
    if (tiles.length !== this.#shown.length) {
      this.#root.replaceChildren(...tiles.map((_, slot) => this.#button(slot)));
      this.#shown = [];
    }
    parts(this.#root, "button").forEach((button, slot) => {
      const tile = tiles[slot];
      if (tile && tile !== this.#shown[slot]) show(part(button, "canvas"), tile);
      button.ariaCurrent = slot === current ? "true" : null;
      button.tabIndex = slot === (current ?? 0) ? 0 : -1;
    });
    this.#shown = tiles;
  }

  focus(): void {
    part(this.#root, '[tabindex="0"]').focus();
  }

  #button(slot: number): HTMLElement {
    const button = make(
      "button",
      { type: "button", ariaLabel: `Tile ${slot + 1}`, title: suitOf(slot) },
      make("canvas", { width: size, height: size }),
      `${slot + 1}`,
    );
    button.addEventListener("click", () => this.#choose(slot));
    return button;
  }
}
