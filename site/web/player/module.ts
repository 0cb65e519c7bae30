// Gets a player its engine. A page downloads and compiles the module once, for its game and its figures.

import { compile, type Progress } from "./compile";
import { Engine } from "./engine";
import type { WarmUp, WarmUpNews } from "./warm-up";

function compileInWorker(root: HTMLElement, progress?: Progress): Promise<WebAssembly.Module> {
  const worker = new Worker(root.dataset.warmUp ?? "", { type: "module" });
  const touch = matchMedia("(pointer: coarse)").matches;
  worker.postMessage({
    url: new URL(root.dataset.module ?? "", document.baseURI).href,
    game: root.dataset.game ?? "",
    surface: { width: innerWidth, height: innerHeight, density: devicePixelRatio, touch, calm: true },
  } satisfies WarmUp);
  return new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.onerror = () => reject(new Error("a script could not be fetched"));
    worker.onmessage = ({ data }: MessageEvent<WarmUpNews>) => {
      if (typeof data === "number") progress?.(data);
      else if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
  }).finally(() => worker.terminate());
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** A page that has only the game compiles the module itself, which is quicker. A manual must stay free to be read. */
export async function engineFor(root: HTMLElement, progress?: Progress): Promise<Engine> {
  compiled ??= "alone" in root.dataset ? compile(root.dataset.module ?? "", progress) : compileInWorker(root, progress);
  compiled.catch(() => (compiled = undefined));
  return Engine.start(await compiled);
}
