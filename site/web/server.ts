// The server's API, where there is a server. docs/api.md describes it.

import type * as api from "./api_gen";
import { siteRoot } from "./dom";
import { browserStore } from "./store";

/** What the site keeps for itself, beside the games' items. Arcades on one origin may have different servers. */
export const siteStore = browserStore(`site ${siteRoot.pathname}`);

/** A failure that trying again later may cure. It has a code if the server itself gave the reason. */
export class Unreachable extends Error {
  readonly code: api.Code | undefined;

  constructor(refusal?: api.Refusal) {
    super(refusal?.error ?? "the server cannot be reached");
    this.code = refusal?.code;
  }
}

/** The server's own no, which trying again will not change. */
export class Refusal extends Error {
  readonly code: api.Code;
  /** Of a score: it is refused because it is in its table. */
  readonly entered: boolean;

  constructor({ error, code, entered = false }: api.Refusal) {
    super(error);
    this.code = code;
    this.entered = entered;
  }
}

/** Returns the code of the server's refusal, or "" for any other error. */
export function codeOf(error: unknown): api.Code | "" {
  return error instanceof Refusal || error instanceof Unreachable ? (error.code ?? "") : "";
}

const curedByWaiting: Record<api.Code, boolean> = {
  invalid: false,
  missing: false,
  repeated: false,
  practice: false,
  locked: false,
  stale: false,
  stranger: false,
  banned: false,
  too_large: false,
  too_often: true,
  too_many: true,
  over_quota: true,
  busy: true,
  unavailable: true,
};

/** How long an answer is waited for, in milliseconds, and the bytes sent in one over a poor connection. */
const patience = 30_000;
const slowestUpload = 20;

/** A browser finishes a keepalive request after its page has gone, but fails one that takes all such over 64 kB. */
let keepaliveBytesLeft = 60_000;

let hear: (about: api.About) => void = () => {};

/** Has a function called with the operator's lines, whenever findServer is answered. */
export function onAbout(listener: (about: api.About) => void): void {
  hear = listener;
}

/** Asks whether the site has a server. With no answer, an earlier yes stands, and otherwise it is not known. */
export async function findServer(): Promise<api.About | undefined> {
  try {
    const about: api.About = await (await call("about.json")).json();
    hear(about);
    siteStore.store("server", about.server ? "yes" : "");
    return about;
  } catch {
    return siteStore.load("server") ? { server: true } : undefined;
  }
}

/** The answer to a GET under these depends on who asks. A record of today is only for those who have played its board. */
const personalPaths = /^(players|clubs|records)\b/;

/** Gets a path of the API, or with a body posts to it. A refusal is thrown, in the server's words. */
export async function call(
  path: string,
  body?: string,
  method = body === undefined ? "GET" : "POST",
): Promise<Response> {
  if (!navigator.onLine) throw new Unreachable();
  const signal = AbortSignal.timeout(patience + Math.ceil((body?.length ?? 0) / slowestUpload));
  // What anybody may read is asked for as anybody.
  const token = method !== "GET" || personalPaths.test(path) ? siteStore.load("token") : "";
  const headers: HeadersInit = token ? { "X-Arcade-Token": token } : {}; // Authorization may hold a proxy's password
  const request = { method, body, headers, cache: "no-store", signal } as const;
  const send = method === "PUT" ? fetchKeptAlive : fetch;
  const response = await send(new URL(`api/${path}`, siteRoot), request).catch(() => undefined);
  // The API never answers in HTML: that is a proxy or a captive portal.
  if (!response || response.headers.get("Content-Type")?.includes("html")) throw new Unreachable();
  if (response.ok) return response;
  const failure = await failureOf(response);
  if (failure.code !== "stranger" || !token) throw failure;
  // A device that has been dropped goes on as a guest.
  const forgotten = siteStore.store("token", "");
  if (!forgotten || path.startsWith("players/")) throw failure;
  return call(path, body, method);
}

/** Reads an answer that is not a success. Without one of the server's codes it is a gateway's, whatever its status. */
async function failureOf(response: Response): Promise<Refusal | Unreachable> {
  const { error, code, entered }: Partial<api.Refusal> = (await response.json().catch(() => null)) ?? {};
  if (!error || !code || !Object.hasOwn(curedByWaiting, code)) return new Unreachable();
  return curedByWaiting[code] ? new Unreachable({ error, code }) : new Refusal({ error, code, entered });
}

/** Sends a request so that it outlives the page, or as an ordinary one if the browser has no room for that. */
async function fetchKeptAlive(url: URL, request: RequestInit & { body?: string }): Promise<Response> {
  const bytes = new TextEncoder().encode(request.body).length;
  if (bytes > keepaliveBytesLeft) return fetch(url, request);
  keepaliveBytesLeft -= bytes;
  try {
    const response = await fetch(url, { ...request, keepalive: true });
    await response.clone().arrayBuffer(); // the browser counts a request until its answer has been read
    return response;
  } finally {
    keepaliveBytesLeft += bytes;
  }
}
