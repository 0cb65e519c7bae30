// What the engine asks the page to do for it: the Host of internal/client/bridge/host.go.

import { accountRequests } from "../account";
import { exportEverything, readExport } from "../backup";
import { copyLink } from "../copy";
import { make } from "../dom";
import { decodeText, download, listenForFiles } from "../files";
import { submit } from "../outbox";
import { routes } from "../routes_gen";
import { linkTo } from "./links";
import type { Calls, Host, Request } from "./protocol_gen";
import { raceRequests } from "./races";

const largestFile = 32 << 20;

/** What requests need of the player. */
export interface Requester {
  game: string;
  engine: Calls;
  root: HTMLElement;
  importRecord(record: string): void;
  openLesson(name: string): void;
  closeFigure(): void;
  use(act: (engine: Calls) => void, takeFocus?: boolean): void;
}

async function importFile(player: Requester, name: string, data: Uint8Array): Promise<void> {
  if (data.length > largestFile) throw new Error(`${name} is larger than ${largestFile >> 20} MB.`);
  const text = decodeText(name, data);
  if (text.trimStart().startsWith("{")) {
    const games = readExport(text);
    player.use((engine) => engine.importItems(games));
  } else {
    player.importRecord(text);
  }
}

/** Returns a function that carries out one request, and gives its answer or throws. */
export function hostRequests(player: Requester): (request: Request) => Promise<unknown> {
  const { game } = player;
  const today = (): string => new Date().toISOString().slice(0, 10);
  const refuseFile = (why: string): void => player.use((engine) => engine.inform("That file cannot be opened", why));
  const pickFile = listenForFiles(player.root.appendChild(make("span", { className: "importer", hidden: true })), {
    extension: ".arcade,.json",
    maxBytes: largestFile,
    take: (name, data) => importFile(player, name, data).catch((error: Error) => refuseFile(error.message)),
    fail: refuseFile,
  });

  const host: Host = {
    ...routes,
    ...accountRequests(() => player.use((engine) => engine.refreshAccount(), false)),
    ...raceRequests(game, (act) => player.use(act, false)),
    submit: (name, record) => submit({ name, record }),
    copyLink: (kind, record) =>
      copyLink(linkTo(game, kind, record), "The link is copied. It holds the game itself, so it needs no server."),
    async exportGame(record) {
      download(`${game}-${today()}.arcade`, record);
      return "";
    },
    async exportEverything() {
      download(`arcade-${today()}.json`, exportEverything(player.engine));
      return "";
    },
    async openGame(other, record) {
      location.assign(await linkTo(other, "play", record));
    },
    openLesson: async (name) => player.openLesson(name),
    closeFigure: async () => player.closeFigure(),
    async importFile() {
      pickFile();
      return "";
    },
  };
  return async (request) => Reflect.apply(host[request.verb as keyof Host], host, request.arguments as unknown[]);
}
