// The player whose device this browser is, if it is one: their token, and the API's routes for them.

import type { Login, Profile, Save } from "./api_gen";
import { download } from "./files";
import { nameWaits, sendWaiting, setNameWaits } from "./outbox";
import type { Host, ProfileAnswer, SaveAnswer, SaveRequest } from "./player/protocol_gen";
import { call, codeOf, Refusal, siteStore, Unreachable } from "./server";

type AccountHost = Pick<Host, "profile" | "claim" | "link" | "unlink" | "forget" | "exportPlayer" | "exchange">;

const me = "players/me";
const nobody: Profile = { id: 0, name: "", watchable: false, devices: [] };
const unnamed = "a player";
const retryDelay = 60_000;

/** Any request may be the one that loses the token. The item `linked` outlasts it, until the player has been told. */
const wasLinked = (): boolean => Boolean(siteStore.load("token") || siteStore.load("linked"));

function remember(profile: Profile): ProfileAnswer {
  siteStore.store("linked", profile.name || unnamed);
  return { profile, note: "" };
}

async function profile(): Promise<ProfileAnswer> {
  if (!wasLinked()) return { profile: nobody, note: "" };
  try {
    if (siteStore.load("token")) return remember(await (await call(me)).json());
  } catch (error) {
    if (siteStore.load("token")) throw error;
  }
  const name = siteStore.load("linked") || unnamed;
  siteStore.store("linked", "");
  return { profile: nobody, note: `This browser is no longer linked to ${name}. Your games are still saved here.` };
}

async function join(path: string): Promise<ProfileAnswer> {
  // A name whose token cannot be kept would be nobody's for good.
  if (!siteStore.store("server", "yes")) throw new Error("this browser's storage is full or denied");
  const { token, ...player }: Login = await (await call(path, "")).json();
  if (!token || !siteStore.store("token", token)) throw new Error("this browser could not keep its link");
  setNameWaits(false);
  void sendWaiting();
  return remember(player);
}

/** Claims a name. Scores wait from now until a name is claimed, unless the server refuses the first name that it is asked for. */
async function claim(name: string): Promise<ProfileAnswer> {
  const waited = nameWaits();
  setNameWaits(true);
  try {
    return await join(`players?name=${encodeURIComponent(name)}`);
  } catch (error) {
    if (codeOf(error)) setNameWaits(waited);
    throw error;
  }
}

/** Claims a name for a page with no game, which would not try again later. It returns the name as the server has it. */
export async function claimAtOnce(name: string): Promise<string> {
  return (await join(`players?name=${encodeURIComponent(name)}`)).profile.name;
}

function answerOf({ version, record = "", ghost = "", receipt = "" }: Save, stored: boolean): SaveAnswer {
  return { stored, version, record, ghost, receipt };
}

async function exchange(request: SaveRequest): Promise<SaveAnswer> {
  const { game, slot, version, sender, receipt, send, record, ghost } = request;
  if (!siteStore.load("token")) throw new Refusal({ error: "this browser is no player's", code: "stranger" });
  const path = `${me}/saves/${game}?${new URLSearchParams({ version, sender, receipt, ...(slot && { slot }) })}`;
  try {
    if (send) {
      // The ghost is in the same request, because a page that is closing cannot make a second one.
      const response = await call(`${path}&ghost=${new Blob([ghost]).size}`, ghost + record, "PUT");
      return answerOf(await response.json(), true);
    }
  } catch (error) {
    if (codeOf(error) !== "stale") throw error;
  }
  return answerOf(await (await call(path)).json(), false);
}

/** Returns the requests about the player. It calls refresh whenever their game may have moved on elsewhere. */
export function accountRequests(refresh: () => void): AccountHost {
  let retry = 0;
  const refreshIfLinked = (): unknown => !document.hidden && (wasLinked() || nameWaits()) && refresh();
  addEventListener("focus", refreshIfLinked);
  addEventListener("online", refreshIfLinked);
  document.addEventListener("visibilitychange", refreshIfLinked);
  const retryIfPassing = (error: unknown): never => {
    clearTimeout(retry);
    if (error instanceof Unreachable) retry = setTimeout(refreshIfLinked, retryDelay);
    throw error;
  };
  const remove = async (path: string): Promise<ProfileAnswer> => {
    await call(path, undefined, "DELETE");
    return { ...(await profile()), note: "" }; // they know
  };

  return {
    profile: () => profile().catch(retryIfPassing),
    claim: (name) => claim(name).catch(retryIfPassing),
    link: (code) => join(`links/${encodeURIComponent(code.replaceAll(".", "-"))}`),
    unlink: (device) => remove(`${me}/devices/${device}`),
    forget: () => remove(me),
    async exportPlayer() {
      download("arcade-player.json", await (await call(`${me}/export`)).blob());
      return "It is in your downloads, as arcade-player.json. Import a file, under Share and transfer, can open it.";
    },
    exchange: (request) => exchange(request).catch(retryIfPassing),
  };
}
