import { part } from "../../../../site/web/dom";
import type { Draft } from "./draft";
import { line, patch, type Region, shapes } from "./shapes";
import { colourAt, colourName, onFace, onTile, type Point, painted, show, size, type Tile } from "./tile";

export type Tool = "dot" | keyof typeof shapes | "fill" | "fillUp" | "pick";

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const clamp = (n: number): number => Math.max(0, Math.min(size - 1, Math.floor(n)));

/** The drawing area. The mouse, a finger and the keyboard all move one cursor, and make strokes with it. */
export class Editor {
  tool: Tool = "dot";
  colour = 0;
  /** Keeps the tools off the tile's sides. */
  faceOnly = true;

  readonly #root: HTMLElement;
  readonly #draft: Draft;
  readonly #changed: () => void;
  #cursor: Point = { x: 21, y: 17 };
  /** A stroke is shown as it is made, and enters the draft as one step when it ends. */
  #stroke: { start: Point; tile: Tile } | undefined;

  constructor(root: HTMLElement, draft: Draft, changed: () => void) {
    this.#root = root;
    this.#draft = draft;
    this.#changed = changed;
    this.#listenToPointer();
    this.#listenToKeys();
    root.addEventListener("blur", () => this.cancel());
  }

  /** The tile with any stroke that is under way. */
  get tile(): Tile {
    return this.#stroke?.tile ?? this.#draft.tile;
  }

  /** Says where the cursor is, and on what. */
  get position(): string {
    const at = this.#cursor;
    return `x ${at.x}, y ${at.y}: ${onTile(at) ? colourName(colourAt(this.tile, at)) : "transparent"}`;
  }

  show(): void {
    show(part(this.#root, "canvas"), this.tile);
    this.#root.style.setProperty("--x", `${this.#cursor.x}`);
    this.#root.style.setProperty("--y", `${this.#cursor.y}`);
  }

  focus(): void {
    this.#root.focus({ preventScroll: true });
  }

  cancel(): void {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#changed();
  }

  #begin(): void {
    this.#stroke = { start: this.#cursor, tile: this.#draft.tile };
    this.#moveTo(this.#cursor);
  }

  #moveTo(to: Point): void {
    const from = this.#cursor;
    const { tool } = this;
    const stroke = this.#stroke;
    this.#cursor = to;
    if (stroke && tool === "pick") this.#pick();
    else if (stroke && tool !== "pick") {
      const within: Region = this.faceOnly ? onFace : onTile;
      const under = tool === "dot" ? stroke.tile : this.#draft.tile;
      let points: Point[];
      if (tool === "dot") points = line(from, to);
      else if (tool === "fill" || tool === "fillUp") points = patch(under, stroke.start, within, tool === "fillUp");
      else points = shapes[tool](stroke.start, to);
      stroke.tile = painted(under, points.filter(within), this.colour);
    }
    this.#changed();
  }

  #end(): void {
    const { tile } = this;
    this.#stroke = undefined;
    this.#draft.put(tile);
  }

  #pick(): void {
    if (onTile(this.#cursor)) this.colour = colourAt(this.tile, this.#cursor);
  }

  #listenToPointer(): void {
    const root = this.#root;
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = root.getBoundingClientRect();
      return { x: clamp(((clientX - left) / width) * size), y: clamp(((clientY - top) / height) * size) };
    };
    root.addEventListener("pointerdown", (event) => {
      this.focus();
      this.cancel();
      if (!event.isPrimary) return; // a second finger is a pinch, and takes the first one's stroke back
      root.setPointerCapture(event.pointerId);
      this.#cursor = pointOf(event);
      if (event.button === 0) return this.#begin();
      this.#pick();
      this.#changed();
    });
    root.addEventListener("pointermove", (event) => {
      // A mouse that is only jogged must not pull a stroke of the keyboard's.
      if (!event.isPrimary || (this.#stroke && event.buttons === 0)) return;
      const to = pointOf(event);
      if (to.x !== this.#cursor.x || to.y !== this.#cursor.y) this.#moveTo(to);
    });
    root.addEventListener("pointerup", () => this.#end());
    root.addEventListener("pointercancel", () => this.cancel());
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Space draws while it is held, except that a shape takes one press for each end. */
  #listenToKeys(): void {
    const draws = (event: KeyboardEvent): boolean => event.key === " " || event.key === "Enter";
    this.#root.addEventListener("keydown", (event) => {
      const step = event.shiftKey ? undefined : arrows[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) this.#moveTo({ x: clamp(this.#cursor.x + step.x), y: clamp(this.#cursor.y + step.y) });
      else if (event.key === "Escape") this.cancel();
      else if (!draws(event)) return;
      else if (!event.repeat && this.#stroke) this.#end();
      else if (!event.repeat) this.#begin();
      event.preventDefault();
    });
    this.#root.addEventListener("keyup", (event) => {
      if (draws(event) && !(this.tool in shapes)) this.#end();
    });
  }
}
