// The page's part in races: the socket, and links that are handed to friends.

import { copyByHand, copyLink } from "../copy";
import { siteRoot } from "../dom";
import { call, siteStore } from "../server";
import { linkTo } from "./links";
import type { Calls, Host } from "./protocol_gen";
import { RaceSocket } from "./race-socket";

type RaceRequests = Pick<
  Host,
  | "createRace"
  | "dialRace"
  | "sendToRace"
  | "hangUp"
  | "openRace"
  | "shareLink"
  | "shareGhost"
  | "shareText"
  | "openDaily"
>;

/** Returns an SSH address, or "": one that leads to localhost suits only a page from there. */
export function usableHere(ssh: string): string {
  const local = /\b(localhost|127\.0\.0\.1)\b/;
  return !local.test(ssh) || local.test(location.hostname) ? ssh : "";
}

/** Returns the code of the race that the page's address names, if it names one. */
export const linkedRace = (): string | null => new URLSearchParams(location.hash.slice(1)).get("race");

/** Returns the address of a picture of a link to a race. */
export function qrOf(link: string): string {
  return `${siteRoot}api/races/${link.split("=").at(-1)}/qr.png?link=${encodeURIComponent(link)}`;
}

/** Offers a sentence and a link through the phone's share sheet, or else the clipboard. It returns what to tell the player. */
async function share(link: Promise<string>, text: string, copied = "The link is copied."): Promise<string> {
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const message = link.then((url) => `${text}${text.includes("\n") ? "\n" : " "}${url}`);
  if (!hasSheet) return copyLink(message, `${copied} Send it to a friend.`);
  const url = await link; // unlike the clipboard, the sheet may be opened a moment after the gesture
  try {
    await navigator.share({ url, text });
    return "";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return ""; // they closed the sheet
    return copyByHand(await message);
  }
}

export function raceRequests(game: string, use: (act: (engine: Calls) => void) => void): RaceRequests {
  const socket = new RaceSocket(
    {
      linked: (up) => use((engine) => engine.raceLinked(up)),
      message: (text) => use((engine) => engine.raceMessage(text)),
    },
    () => siteStore.load("token") ?? "",
  );
  return {
    createRace: async (gameID, options) =>
      (await call(`races?${new URLSearchParams({ ...options, game: gameID })}`, "")).json(),
    dialRace: (code) => socket.dial(code),
    sendToRace: (message) => socket.send(message),
    hangUp: () => socket.dial(""),
    openRace: (other, code) => location.assign(`${siteRoot}${other}/play/#race=${code}`),
    openDaily: (other, day) => location.assign(`${siteRoot}${other}/play/#daily=${day}`),
    shareText: (text) => share(Promise.resolve(siteRoot.href), text, "Your day is copied."),
    shareLink: (sentence, url) => share(Promise.resolve(url), sentence),
    shareGhost: (sentence, record) => share(linkTo(game, "ghost", record), sentence),
  };
}
