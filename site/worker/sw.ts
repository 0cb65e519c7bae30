// The service worker. It serves one release, which it has cached whole or not at all.
//
// Files are cached under their URL and digest, so releases share what they have in common: an update
// downloads only what changed, and one that is cut off harms nothing. A new worker waits until a page
// tells it to take over.

export {};

declare const self: ServiceWorkerGlobalScope;

/** Each file's URL, SHA-256 in base 64, and size. The build puts it before this code. */
declare const RELEASE: [url: string, digest: string, size: number][];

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
  RELEASE.map(([relative, digest, size]) => {
    const url = new URL(relative, scope);
    return [canonical(url.pathname), { url, digest, size, key: `${url}?${encodeURIComponent(digest)}` }];
  }),
);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const total = RELEASE.reduce((sum, [, , size]) => sum + size, 0);
  const step = (bytes: number): number => Math.floor((progressSteps * bytes) / total);
  let done = 0;
  const queue = files.values(); // shared, so that each file goes to one downloader
  const download = async (): Promise<void> => {
    for (const { url, digest, size, key } of queue) {
      if (!(await cache.match(key))) {
        // The digest keeps out the files of another release, in the middle of a deploy.
        const integrity = `sha256-${digest}`;
        const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
        // A new response does not remember any redirect, for which Safari would refuse it.
        const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
        await cache.put(key, new Response(await response.blob(), { headers }));
      }
      const before = done;
      done += size;
      if (step(done) === step(before)) continue;
      for (const page of await self.clients.matchAll({ includeUncontrolled: true })) page.postMessage(done / total);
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
  const html = (await page.text()).replace(/<base href="[^"]*">/, `<base href="${scope}">`);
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
  if (file) return (await cache.match(file.key)) ?? fetch(request);
  if (navigating) return fetch(request).catch(() => notFound(cache));
  return (await cache.match(request, { ignoreSearch: true })) ?? fetch(request); // of the release before
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "activate" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(respond(event.request));
});
