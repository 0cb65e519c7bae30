// The games' wasm module, with its exports given their types. internal/bridge is the other end.

import type { Store } from "../store";
import type { Status } from "./status";
import { wasi } from "./wasi";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  buffer(size: number): number;
  resize(width: number, height: number, density: number, touch: boolean, calm: boolean): void;
  open(entropy: number): void;
  tick(clock: number, day: number): void;
  wait(): number;
  news(): number;
  picture(): number;
  status(): number;
  key(down: boolean): number;
  touch(down: boolean): void;
  point(...args: [Gesture, number, number, number, number, number, boolean, boolean, number]): void;
  adjust(value: number): void;
  offer(): void;
  begin(): void;
  pause(): void;
  show(): void;
  choose(button: number): void;
  restore(): number;
  import(watch: boolean): void;
  connect(): void;
  answer(id: number, ok: boolean): void;
}

/** The bits of play.News. */
export const News = { picture: 1, status: 2, bell: 4, pickFile: 8 } as const;

/** The values of game.Event that come from a pointer. */
export const Gesture = { click: 4, hover: 5, drag: 6, zoom: 7 } as const;
export type Gesture = (typeof Gesture)[keyof typeof Gesture];

/** A game.Input from a pointer, in the picture's pixels. */
export interface Pointing {
  gesture: Gesture;
  x: number;
  y: number;
  dx?: number;
  dy?: number;
  button?: number;
  shift?: boolean;
  finger?: boolean;
  scale?: number;
}

export interface Picture {
  image: ImageData;
  /** How much taller than wide a pixel is. */
  stretch: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

async function instantiate(url: string, imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Streaming insists on the right type, which not every host sends.
  const loaded =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  return (await loaded).instance;
}

export class Engine {
  /** The exports that take and give only numbers are called directly. */
  readonly go: Exports;
  #picture: Picture | undefined;
  #words = new Uint32Array();

  private constructor(go: Exports) {
    this.go = go;
    go._initialize();
  }

  static async load(url: string, store: Store): Promise<Engine> {
    const bytes = (address: number, size: number): Uint8Array => new Uint8Array(go.memory.buffer, address, size);
    const text = (address: number, size: number): string => decoder.decode(bytes(address, size));
    const instance = await instantiate(url, {
      wasi_snapshot_preview1: wasi(() => go.memory.buffer),
      arcade: {
        load(item: number, itemSize: number, into: number, room: number): number {
          const stored = store.load(text(item, itemSize));
          if (stored === null) return -1;
          const encoded = encoder.encode(stored);
          bytes(into, room).set(encoded.subarray(0, room));
          return encoded.length;
        },
        store: (item: number, itemSize: number, value: number, valueSize: number): boolean =>
          store.store(text(item, itemSize), text(value, valueSize)),
        today(): number {
          const now = new Date();
          return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
        },
      },
    });
    const go: Exports = instance.exports as unknown as Exports;
    return new Engine(go);
  }

  /** Leaves text for the next call, as fields with a NUL between them. */
  #send(...fields: string[]): void {
    this.#sendBytes(encoder.encode(fields.map((field) => field.replaceAll("\0", "")).join("\0")));
  }

  #sendBytes(data: ArrayLike<number>): void {
    const address = this.go.buffer(data.length); // which may grow the memory, so it comes first
    new Uint8Array(this.go.memory.buffer, address, data.length).set(data);
  }

  /** Reads a word of a header. A view is detached, and so empty, once the memory has grown. */
  #word(header: number, index: number): number {
    if (this.#words.length === 0) this.#words = new Uint32Array(this.go.memory.buffer);
    return this.#words[header / 4 + index] ?? 0;
  }

  #receive(header: number): string {
    return decoder.decode(new Uint8Array(this.go.memory.buffer, this.#word(header, 0), this.#word(header, 1)));
  }

  /** Chooses which of the module's games this engine runs. */
  open(game: string): void {
    this.#send(game);
    this.go.open(Math.random() * 2 ** 32);
  }

  status(): Status {
    return JSON.parse(this.#receive(this.go.status()));
  }

  /** Draws the game. The picture lies in the module's own memory, and is reused while it can be. */
  picture(): Picture {
    const header = this.go.picture();
    const address = this.#word(header, 0);
    const width = this.#word(header, 1);
    const size = 4 * width * this.#word(header, 2);
    const last = this.#picture?.image;
    if (!this.#picture || last?.data.byteOffset !== address || last.data.length !== size || last.width !== width) {
      const image = new ImageData(new Uint8ClampedArray(this.go.memory.buffer, address, size), width);
      this.#picture = { image, stretch: 1 };
    }
    this.#picture.stretch = this.#word(header, 3) / 1000;
    return this.#picture;
  }

  /** Returns whether the game had a use for the key. */
  key(typed: string, place: string, down: boolean): boolean {
    this.#send(typed, place);
    return this.go.key(down) !== 0;
  }

  touch(action: string, down: boolean): void {
    this.#send(action);
    this.go.touch(down);
  }

  point({ gesture, x, y, dx = 0, dy = 0, button = 0, shift = false, finger = false, scale = 1 }: Pointing): void {
    this.go.point(gesture, x, y, dx, dy, button, shift, finger, scale);
  }

  adjust(control: string, value: number): void {
    this.#send(control);
    this.go.adjust(value);
  }

  offer(name: string, data: Uint8Array): void {
    this.#sendBytes([...encoder.encode(name), 0, ...data]);
    this.go.offer();
  }

  show(page: string): void {
    this.#send(page);
    this.go.show();
  }

  choose(button: number, fields: string[]): void {
    this.#send(...fields, "");
    this.go.choose(button);
  }

  /** Takes a record from elsewhere, as the player's game or only to watch. */
  import(record: string, watch: boolean): void {
    this.#send(record);
    this.go.import(watch);
  }

  answer(request: number, ok: boolean, text: string): void {
    this.#send(text);
    this.go.answer(request, ok);
  }

  /** Plays on from a record. Returns why not, or "". */
  restore(record: string): string {
    this.#send(record);
    return this.#receive(this.go.restore());
  }
}
