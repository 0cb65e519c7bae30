// What the engine asks the page to do for it: the Host of internal/bridge/host.go.

import { exportEverything, importEverything } from "../backup";
import { make } from "../dom";
import { decodeText, download, listenForFiles } from "../files";
import { submit } from "../outbox";
import { call } from "../server";
import { linkTo } from "./links";
import type { Calls, Host, Request } from "./protocol_gen";

const largestFile = 32 << 20;

/** What requests need of the player. */
export interface Requester {
  game: string;
  engine: Calls;
  root: HTMLElement;
  importRecord(record: string): void;
  tell(notice: string): void;
}

async function copyLink(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return "The link is copied. It holds the game itself, so it needs no server.";
  } catch {
    return `This browser will not copy it for you. Select it and copy it:\n\n${link}`;
  }
}

async function importFile(player: Requester, name: string, data: Uint8Array): Promise<void> {
  if (data.length > largestFile) throw new Error(`${name} is larger than ${largestFile >> 20} MB.`);
  const text = decodeText(name, data);
  if (text.trimStart().startsWith("{")) {
    importEverything(player.engine, text);
    location.reload();
    return;
  }
  const game = /^\s*game\s+([a-z]+)/m.exec(text)?.[1] ?? player.game;
  if (game !== player.game && player.root.dataset.games?.split(" ").includes(game))
    location.assign(await linkTo(game, "play", text));
  else player.importRecord(text);
}

/** Returns a function that carries out one request, and gives its answer or throws. */
export function hostRequests(player: Requester): (request: Request) => Promise<unknown> {
  const { game } = player;
  const today = (): string => new Date().toISOString().slice(0, 10);
  const pickFile = listenForFiles(player.root.appendChild(make("span", { className: "importer", hidden: true })), {
    extension: ".arcade,.json",
    maxBytes: largestFile,
    take: (name, data) => importFile(player, name, data).catch((error: Error) => player.tell(error.message)),
    fail: player.tell,
  });

  const host: Host = {
    scores: async (table) => (await call(`scores/${game}?table=${encodeURIComponent(table)}`)).json(),
    record: async (id) => (await call(`records/${encodeURIComponent(id)}`)).text(),
    submit: (name, record) => submit({ name, record }),
    deposit: async (record) => (await (await call("transfers", record)).json()).code,
    collect: async (code) => (await call(`transfers/${encodeURIComponent(code)}`)).text(),
    copyLink: async (kind, record) => copyLink(await linkTo(game, kind, record)),
    async exportGame(record) {
      download(`${game}-${today()}.arcade`, record);
      return "";
    },
    async exportEverything() {
      download(`arcade-${today()}.json`, exportEverything(player.engine));
      return "";
    },
    async importFile() {
      pickFile();
      return "";
    },
  };
  return (request) => Reflect.apply(host[request.verb as keyof Host], host, request.arguments as unknown[]);
}
