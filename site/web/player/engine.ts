// The games' wasm module. internal/client/bridge is the other end, and says what each call does.

import { browserStore } from "../store";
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

/** Hears how many bytes of the module have come, counted after decompression. */
type Progress = (bytes: number) => void;

async function count(response: Response, progress: Progress): Promise<void> {
  let bytes = 0;
  const write = (chunk: Uint8Array): void => {
    bytes += chunk.length;
    progress(bytes);
  };
  await response.body?.pipeTo(new WritableStream({ write })).catch(() => "compiling reports the failure");
}

async function compile(url: string, progress?: Progress): Promise<WebAssembly.Module> {
  // These options match the page's preload link. With any others, the browser would download the module again.
  const response = await fetch(url, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (progress) void count(response.clone(), progress);
  // Streaming starts a game sooner, but Chromium does it on the main thread, which would stall a page that is being read.
  // It also insists on the right type, which not every host sends.
  const streams = document.querySelector("[data-alone]") && response.headers.get("Content-Type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** A page downloads and compiles the module once, for its game and its figures. */
let compiled: Promise<WebAssembly.Module> | undefined;

async function instantiate(
  url: string,
  imports: WebAssembly.Imports,
  progress?: Progress,
): Promise<WebAssembly.Instance> {
  compiled ??= compile(url, progress);
  compiled.catch(() => (compiled = undefined));
  return WebAssembly.instantiate(await compiled, imports);
}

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

  static async load(url: string, progress?: Progress): Promise<Engine> {
    const memory = (): ArrayBuffer => go.memory.buffer;
    const instance = await instantiate(
      url,
      { wasi_snapshot_preview1: wasi(memory), arcade: pageImports(memory) },
      progress,
    );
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
