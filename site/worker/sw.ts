// The service worker. It serves one release, which it has cached whole or not at all.
//
// Files are cached under their URL and digest, so releases share what they have in common: an update
// downloads only what changed, and one that is cut off harms nothing. A new worker waits until a page
// tells it to take over.

import { inRange } from "./range";

declare const self: ServiceWorkerGlobalScope;

/**
 * Each file's URL, SHA-256 in base 64, and size. The build puts it before this code. Some hosts alter HTML, so
 * that also has a mark: a text that only this release's page has, or "" for a file of the author's own.
 */
declare const RELEASE: [url: string, digest: string, size: number, mark?: string][];

interface Listed {
  url: URL;
  digest: string;
  mark?: string;
}

const scope = self.registration.scope;
const cacheName = `arcade ${scope}`; // another arcade may share the origin
const fileListKey = `${scope}-/release`;
const parallelDownloads = 4;
const progressSteps = 20; // each one costs every open page a repaint

/** Spells a path one way, however its characters were escaped. */
function canonical(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const files = new Map(
  RELEASE.map(([relative, digest, size, mark]) => {
    const url = new URL(relative, scope);
    return [canonical(url.pathname), { url, digest, size, mark, key: `${url}?${encodeURIComponent(digest)}` }];
  }),
);

async function tellPages(news: unknown): Promise<void> {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) page.postMessage(news);
}

/** Returns a file, or else why not. In the middle of a deploy, the host may have another release's. */
async function fetchChecked({ url, digest, mark }: Listed, cache: RequestCache): Promise<Response | string> {
  const response = await fetch(url, { cache }).catch(() => undefined);
  const body = await response?.arrayBuffer().catch(() => undefined);
  if (!response || !body) return "could not be fetched";
  const sum = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
  // A host may send its error page as an error even when that is what was asked for.
  const isMarked = mark ? new TextDecoder().decode(body).includes(mark) : mark === "" && response.ok;
  if (sum !== digest && !isMarked) {
    return response.ok ? "is not as it was built" : `could not be fetched (status ${response.status})`;
  }
  // A new response does not remember any redirect, for which Safari would refuse it.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function fetchListed(file: Listed): Promise<Response> {
  let result = await fetchChecked(file, "default");
  if (typeof result === "string") result = await fetchChecked(file, "reload");
  if (typeof result !== "string") return result;
  await tellPages({ file: canonical(file.url.pathname), why: result });
  throw new Error(`${file.url} ${result}`);
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const total = RELEASE.reduce((sum, [, , size]) => sum + size, 0);
  const step = (bytes: number): number => Math.floor((progressSteps * bytes) / total);
  let done = 0;
  const queue = files.values(); // shared, so that each file goes to one downloader
  const download = async (): Promise<void> => {
    for (const file of queue) {
      if (!(await cache.match(file.key))) await cache.put(file.key, await fetchListed(file));
      const before = done;
      done += file.size;
      if (step(done) !== step(before)) await tellPages(done / total);
    }
  };
  await Promise.all(Array.from({ length: parallelDownloads }, download));
}

/** Drops all but this release and the one before, which other tabs may still be running. */
async function activate(): Promise<void> {
  const cache = await caches.open(cacheName);
  const current = [...files.values()].map(({ key }) => key);
  const previous: string[] = (await (await cache.match(fileListKey))?.json()) ?? [];
  const wanted = new Set([fileListKey, ...current, ...previous]);
  if (!self.registration.installing) {
    for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  }
  await cache.put(fileListKey, Response.json(current));
  await self.clients.claim();
}

async function notFound(cache: Cache): Promise<Response> {
  const page = await cache.match(`${scope}404.html`, { ignoreSearch: true });
  if (!page) return Response.error();
  const html = (await page.text()).replace(/<base [^>]*>/, `<base href="${scope}">`);
  return new Response(html, { status: 404, headers: page.headers });
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = canonical(url.pathname).replace(/\/index\.html$/, "/");
  // A page's relative links need the slash.
  if (files.has(`${path}/`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);

  const cache = await caches.open(cacheName);
  const file = files.get(path);
  const navigating = request.mode === "navigate";
  if (!file && navigating) return fetch(request).catch(() => notFound(cache));
  // A file that is not listed may be one of the release before.
  const cached = await (file ? cache.match(file.key) : cache.match(request, { ignoreSearch: true }));
  return cached ? inRange(cached, request.headers.get("Range")) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "activate" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(respond(event.request));
});
