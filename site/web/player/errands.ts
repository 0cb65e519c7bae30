// What the engine asks the page to do for it. internal/bridge/world.go is the other end.

import { exportEverything, importEverything } from "../backup";
import { make } from "../dom";
import { download, listenForFiles } from "../files";
import { submit } from "../outbox";
import { call } from "../server";
import { linkTo } from "./links";

const largestFile = 32 << 20;

interface Score {
  id: number;
  name: string;
  key: number;
  detail: string;
  date: string;
  witnessed: boolean;
}

/** What errands need of the player. */
export interface Errander {
  game: string;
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

async function importFile(player: Errander, data: Uint8Array): Promise<void> {
  const encoding = data[0] === 0xff ? "utf-16le" : data[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(data);
  if (text.trimStart().startsWith("{")) {
    importEverything(text);
    location.reload();
    return;
  }
  const game = /^\s*game\s+([a-z]+)/m.exec(text)?.[1] ?? player.game;
  if (game !== player.game && player.root.dataset.games?.split(" ").includes(game))
    location.assign(await linkTo(game, "play", text));
  else player.importRecord(text);
}

/** Returns a function that runs one errand, and gives its answer or throws. */
export function errands(player: Errander): (words: string[]) => Promise<string> {
  const { game } = player;
  const today = (): string => new Date().toISOString().slice(0, 10);
  const pickFile = listenForFiles(player.root.appendChild(make("span", { className: "importer", hidden: true })), {
    extension: ".arcade,.json",
    maxBytes: largestFile,
    take: (_name, data) => importFile(player, data).catch((error: Error) => player.tell(error.message)),
    fail: player.tell,
  });

  return async ([verb, first = "", second = ""]) => {
    switch (verb) {
      case "scores": {
        const scores: Score[] = await (await call(`scores/${game}?table=${encodeURIComponent(first)}`)).json();
        return scores.map((s) => [s.id, s.name, s.key, s.detail, s.date, s.witnessed].join("\t")).join("\n");
      }
      case "record":
        return (await call(`records/${encodeURIComponent(first)}`)).text();
      case "submit":
        return submit({ name: first, record: second });
      case "deposit":
        return (await (await call("transfers", first)).json()).code;
      case "collect":
        return (await call(`transfers/${encodeURIComponent(first)}`)).text();
      case "link":
        return copyLink(await linkTo(game, first, second));
      case "export":
        download(`${game}-${today()}.arcade`, first);
        return "";
      case "export-all":
        download(`arcade-${today()}.json`, exportEverything());
        return "";
      case "import":
        pickFile();
        return "";
    }
    throw new Error(`the page cannot ${verb}`);
  };
}
