// The player whose device this browser is, if it is one: their token, and the API's routes for them.

import { siteRoot } from "./dom";
import { download } from "./files";
import type { Host, Profile, SaveAnswer, SaveRequest } from "./player/protocol_gen";
import { call, Refusal, siteStore, Unreachable } from "./server";

type AccountHost = Pick<
  Host,
  "profile" | "claim" | "newLink" | "link" | "unlink" | "forget" | "exportPlayer" | "exchange"
>;

interface Player extends Omit<Profile, "id" | "note"> {
  id: number;
  token?: string;
}

const me = "players/me";
const nobody: Profile = { id: "", name: "", devices: [], note: "" };
const unnamed = "a player";
const unlinked: SaveAnswer = { stored: false, unlinked: true, version: "", record: "", ghost: "", receipt: "" };
const retryDelay = 60_000;

/** Any request may be the one that loses the token. The item `linked` outlasts it, until the player has been told. */
const wasLinked = (): boolean => Boolean(siteStore.load("token") || siteStore.load("linked"));

function remember(player: Player): Profile {
  siteStore.store("linked", player.name || unnamed);
  // Arcades on one origin share their games, and may each have a player 1.
  return { ...player, note: "", id: `${player.id} ${siteRoot.pathname}` };
}

async function profile(): Promise<Profile> {
  if (!wasLinked()) return nobody;
  try {
    if (siteStore.load("token")) return remember(await (await call(me)).json());
  } catch (error) {
    if (siteStore.load("token")) throw error;
  }
  const name = siteStore.load("linked") || unnamed;
  siteStore.store("linked", "");
  return { ...nobody, note: `This browser is no longer linked to ${name}. Your games are still saved here.` };
}

async function join(path: string): Promise<Profile> {
  // A name whose token cannot be kept would be nobody's for good.
  if (!siteStore.store("server", "yes")) throw new Error("this browser's storage is full or denied");
  const player: Player = await (await call(path, "")).json();
  if (!player.token || !siteStore.store("token", player.token)) throw new Error("this browser could not keep its link");
  return remember(player);
}

async function putOrGet({ game, version, sender, receipt, send, record, ghost }: SaveRequest): Promise<SaveAnswer> {
  const path = `${me}/saves/${game}?${new URLSearchParams({ version, sender, receipt })}`;
  try {
    if (send) {
      // The ghost is in the same request, because a page that is closing cannot make a second one.
      const response = await call(`${path}&ghost=${new Blob([ghost]).size}`, ghost + record, "PUT");
      return { ...(await response.json()), stored: true };
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "stale")) throw error;
  }
  return (await call(path)).json();
}

async function exchange(request: SaveRequest): Promise<SaveAnswer> {
  try {
    if (siteStore.load("token")) return await putOrGet(request);
  } catch (error) {
    if (siteStore.load("token")) throw error;
  }
  return unlinked;
}

/** Returns the requests about the player. It calls refresh whenever their game may have moved on elsewhere. */
export function accountRequests(refresh: () => void): AccountHost {
  let retry = 0;
  const refreshIfLinked = (): unknown => !document.hidden && wasLinked() && refresh();
  addEventListener("focus", refreshIfLinked);
  addEventListener("online", refreshIfLinked);
  document.addEventListener("visibilitychange", refreshIfLinked);
  const retryIfPassing = (error: unknown): never => {
    clearTimeout(retry);
    if (error instanceof Unreachable) retry = setTimeout(refreshIfLinked, retryDelay);
    throw error;
  };
  const refreshIfDropped = (error: unknown): never => {
    if (!siteStore.load("token")) refreshIfLinked();
    throw error;
  };
  const remove = async (path: string): Promise<Profile> => {
    await call(path, undefined, "DELETE").catch(refreshIfDropped);
    return { ...(await profile()), note: "" }; // they know
  };

  return {
    profile: () => profile().catch(retryIfPassing),
    claim: (name) => join(`players?name=${encodeURIComponent(name)}`),
    newLink: async () => (await (await call("links", "").catch(refreshIfDropped)).json()).code,
    link: (code) => join(`links/${encodeURIComponent(code.replaceAll(".", "-"))}`),
    unlink: (device) => remove(`${me}/devices/${encodeURIComponent(device)}`),
    forget: () => remove(me),
    async exportPlayer() {
      download("arcade-player.json", await (await call(`${me}/export`).catch(refreshIfDropped)).blob());
      return "It is in your downloads, as arcade-player.json. Import a file, under Share and transfer, can open it.";
    },
    exchange: (request) => exchange(request).catch(retryIfPassing),
  };
}
