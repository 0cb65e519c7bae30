// The server's API, where there is a server. docs/commands.md describes it.

import { siteRoot } from "./dom";
import { browserStore } from "./store";

/** What the site keeps for itself, beside the games' items. Arcades on one origin may have different servers. */
export const siteStore = browserStore(`site ${siteRoot.pathname}`);

/** A failure that trying again later may cure. */
export class Unreachable extends Error {}

/** Asks whether the site has a server. With no network, the last answer stands. */
export async function hasServer(): Promise<boolean> {
  try {
    const about: { server: boolean } = await (await call("about.json")).json();
    siteStore.store("server", about.server ? "yes" : "");
    return about.server;
  } catch {
    return Boolean(siteStore.load("server"));
  }
}

/** Gets a path of the API, or with a body posts to it. A refusal is thrown, in the server's words. */
export async function call(path: string, body?: string): Promise<Response> {
  const unreachable = new Unreachable("the server cannot be reached");
  if (!navigator.onLine) throw unreachable;
  const request = { method: body === undefined ? "GET" : "POST", body, cache: "no-store" } as const;
  const response = await fetch(new URL(`api/${path}`, siteRoot), request).catch(() => undefined);
  if (response?.ok) return response;
  // An answer in any other words is a proxy's or a captive portal's.
  const refusal: { error?: string } | undefined = await response?.json().catch(() => undefined);
  if (!response || !refusal?.error) throw unreachable;
  throw response.headers.has("Retry-After") ? new Unreachable(refusal.error) : new Error(refusal.error);
}
