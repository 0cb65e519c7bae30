// The service worker of a live build. An author must see each edit, so it only removes the one
// that an ordinary build may have left at the same address.

export {};

declare const self: ServiceWorkerGlobalScope;

async function unregister(): Promise<void> {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: "window" })) void page.navigate(page.url);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(unregister()));
