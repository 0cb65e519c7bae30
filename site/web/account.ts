// The player whose device this browser is, if it is one: their token, and the API's routes for them.

import { siteRoot } from "./dom";
import { download } from "./files";
import type { Exchanged, Host, Profile } from "./player/protocol_gen";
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
const dropped = "This browser is no longer linked to a player. Its games stay here, and no longer follow you.";
const retryDelay = 60_000;

/** Arcades on one origin share their games, and may each have a player 1. */
const profileOf = (player: Player): Profile => ({ ...player, note: "", id: `${player.id} ${siteRoot.pathname}` });

async function profile(): Promise<Profile> {
  try {
    return siteStore.load("token") ? profileOf(await (await call(me)).json()) : nobody;
  } catch (error) {
    if (siteStore.load("token")) throw error;
    return { ...nobody, note: dropped }; // the server has just said so
  }
}

async function join(path: string): Promise<Profile> {
  // A name whose token cannot be kept would be nobody's for good.
  if (!siteStore.store("server", "yes")) throw new Error("this browser's storage is full or denied");
  const player: Player = await (await call(path, "")).json();
  if (!player.token || !siteStore.store("token", player.token)) throw new Error("this browser could not keep its link");
  return profileOf(player);
}

async function exchange(game: string, version: string, send: boolean, record: string): Promise<Exchanged> {
  const path = `${me}/saves/${game}?version=${encodeURIComponent(version)}`;
  try {
    if (send) return { ...(await (await call(path, record, "PUT")).json()), stored: true };
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 412)) throw error;
  }
  return (await call(path)).json();
}

/** Returns the requests about the player. It calls refresh whenever their game may have moved on elsewhere. */
export function accountRequests(refresh: () => void): AccountHost {
  let retry = 0;
  const refreshIfLinked = (): unknown => !document.hidden && siteStore.load("token") && refresh();
  addEventListener("focus", refreshIfLinked);
  addEventListener("online", refreshIfLinked);
  document.addEventListener("visibilitychange", refreshIfLinked);
  const retryIfPassing = (error: unknown): never => {
    clearTimeout(retry);
    if (error instanceof Unreachable) retry = setTimeout(refreshIfLinked, retryDelay);
    throw error;
  };
  const remove = async (path: string): Promise<Profile> => {
    await call(path, undefined, "DELETE");
    return { ...(await profile()), note: "" }; // they know
  };

  return {
    profile: () => profile().catch(retryIfPassing),
    claim: (name) => join(`players?name=${encodeURIComponent(name)}`),
    newLink: async () => (await (await call("links", "")).json()).code,
    link: (code) => join(`links/${encodeURIComponent(code.replaceAll(".", "-"))}`),
    unlink: (device) => remove(`${me}/devices/${encodeURIComponent(device)}`),
    forget: () => remove(me),
    async exportPlayer() {
      download("arcade-player.json", await (await call(`${me}/export`)).blob());
      return "It is in your downloads, as arcade-player.json. Import a file, under Share and transfer, can open it.";
    },
    exchange: (game, version, send, record) => exchange(game, version, send, record).catch(retryIfPassing),
  };
}
