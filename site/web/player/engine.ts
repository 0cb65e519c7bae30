// The games' wasm module. internal/client/bridge is the other end, and says what each call does.

import { browserStore } from "../store";
import { compile } from "./compile";
import { pack } from "./pack";
import { Calls, type Exports } from "./protocol_gen";
import { wasi } from "./wasi";

/** With the exports that deal in memory, which are not generated. */
interface Module extends Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  buffer(size: number): number;
  picture(): number;
}

export interface Picture {
  image: ImageData;
  /** How much taller than wide a pixel is. */
  stretch: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What internal/client/bridge/imports_wasip1.go imports. A text is an address and a size. */
function pageImports(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const text = (address: number, size: number): string => decoder.decode(new Uint8Array(memory(), address, size));
  return {
    load(game: number, gameSize: number, item: number, itemSize: number, into: number, room: number): number {
      const stored = browserStore(text(game, gameSize)).load(text(item, itemSize));
      if (stored === null) return -1;
      const encoded = encoder.encode(stored);
      new Uint8Array(memory(), into, room).set(encoded.subarray(0, room));
      return encoded.length;
    },
    store: (game: number, gameSize: number, item: number, itemSize: number, value: number, valueSize: number) =>
      browserStore(text(game, gameSize)).store(text(item, itemSize), text(value, valueSize)),
    today(): number {
      const now = new Date();
      return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
    },
  };
}

export class Engine extends Calls {
  protected readonly go: Module;
  #picture: Picture | undefined;
  #words = new Uint32Array();

  private constructor(go: Module) {
    super();
    this.go = go;
    go._initialize();
  }

  static async load(url: string): Promise<Engine> {
    return Engine.start(await compile(url));
  }

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const memory = (): ArrayBuffer => go.memory.buffer;
    const imports = { wasi_snapshot_preview1: wasi(memory), arcade: pageImports(memory) };
    const instance = await WebAssembly.instantiate(module, imports);
    const go: Module = instance.exports as unknown as Module;
    return new Engine(go);
  }

  protected send(values: unknown[]): void {
    pack(values, (size) => {
      const address = this.go.buffer(size); // which may grow the memory, so it comes first
      return new Uint8Array(this.go.memory.buffer, address, size);
    });
  }

  protected receive<Result>(header: number): Result {
    const json = new Uint8Array(this.go.memory.buffer, this.#word(header, 0), this.#word(header, 1));
    return JSON.parse(decoder.decode(json));
  }

  /** Reads a word of a header. A view is detached, and so empty, once the memory has grown. */
  #word(header: number, index: number): number {
    if (this.#words.length === 0) this.#words = new Uint32Array(this.go.memory.buffer);
    return this.#words[header / 4 + index] ?? 0;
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
}
