// The server's API, where there is a server. docs/commands.md describes it.

import { siteRoot } from "./dom";
import { browserStore } from "./store";

/** What the site keeps for itself, beside the games' items. Arcades on one origin may have different servers. */
export const siteStore = browserStore(`site ${siteRoot.pathname}`);

/** A failure that trying again later may cure. */
export class Unreachable extends Error {
  constructor(reason = "the server cannot be reached") {
    super(reason);
  }
}

/** The server's own no, which trying again will not change. */
export class Refusal extends Error {
  readonly status: number;
  /** Of a score: it is refused because it is in its table. */
  readonly entered: boolean;

  constructor(reason: string, status: number, entered = false) {
    super(reason);
    this.status = status;
    this.entered = entered;
  }
}

/** How long an answer is waited for, in milliseconds, and the bytes sent in one over a poor connection. */
const patience = 30_000;
const slowestUpload = 20;

/** A browser finishes a request after its page has gone, if the bodies of all such are under 64 kB. */
const longestKeptAlive = 60_000;

export interface About {
  server: boolean;
  message?: string;
  contact?: string;
  /** What follows `ssh` on a command line. */
  ssh?: string;
}

let hear: (about: About) => void = () => {};

/** Has a function called with the operator's lines, whenever findServer is answered. */
export function onAbout(listener: (about: About) => void): void {
  hear = listener;
}

/** Asks about the site's server, if it has one. With no network, the last answer to that stands. */
export async function findServer(): Promise<About | undefined> {
  try {
    const about: About = await (await call("about.json")).json();
    hear(about);
    siteStore.store("server", about.server ? "yes" : "");
    return about.server ? about : undefined;
  } catch {
    return siteStore.load("server") ? { server: true } : undefined;
  }
}

/** Gets a path of the API, or with a body posts to it. A refusal is thrown, in the server's words. */
export async function call(
  path: string,
  body?: string,
  method = body === undefined ? "GET" : "POST",
): Promise<Response> {
  if (!navigator.onLine) throw new Unreachable();
  const signal = AbortSignal.timeout(patience + Math.ceil((body?.length ?? 0) / slowestUpload));
  // What anybody may read is asked for as anybody.
  const token = method !== "GET" || path.startsWith("players/") ? siteStore.load("token") : "";
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const keepalive = method === "PUT" && (body?.length ?? 0) < longestKeptAlive;
  const request = { method, body, headers, keepalive, cache: "no-store", signal } as const;
  const response = await fetch(new URL(`api/${path}`, siteRoot), request).catch(() => undefined);
  // The API never answers in HTML, or refuses without a reason: that is a proxy or a captive portal.
  if (!response || response.headers.get("Content-Type")?.includes("html")) throw new Unreachable();
  if (response.ok) return response;
  const refusal: { error?: string; entered?: boolean } | undefined = await response.json().catch(() => undefined);
  if (!refusal?.error) throw new Unreachable();
  // A device that has been dropped goes on as a guest.
  if (response.status === 401 && token && siteStore.store("token", "") && !path.startsWith("players/"))
    return call(path, body, method);
  const passing = response.status >= 500 || response.headers.has("Retry-After");
  throw passing ? new Unreachable(refusal.error) : new Refusal(refusal.error, response.status, refusal.entered);
}
