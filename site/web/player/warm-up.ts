// A worker that compiles the module for a page that is being read.
//
// A browser compiles each of the module's functions when it is first called, and the page would stall meanwhile.
// So the worker also opens the game and draws it once. The module that it hands over includes the code compiled for that.
// A worker has no localStorage, so this game can neither read nor change the player's saves.

import { compile } from "./compile";
import { Engine } from "./engine";
import type { Surface } from "./protocol_gen";

export interface WarmUp {
  url: string;
  game: string;
  surface: Partial<Surface>;
}

/** The worker sends the number of bytes that have come, and at last the module or the reason that there is none. */
export type WarmUpNews = number | WebAssembly.Module | string;

const send = (news: WarmUpNews): void => postMessage(news);

addEventListener("message", async ({ data: { url, game, surface } }: MessageEvent<WarmUp>) => {
  try {
    const module = await compile(url, send);
    const engine = await Engine.start(module);
    engine.resize(surface);
    engine.open(game, 0);
    engine.tick(0, 0);
    engine.picture();
    engine.status();
    send(module);
  } catch (error) {
    send((error as Error).message);
  }
});
