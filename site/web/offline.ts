// The page's side of the service worker in ../worker/sw.ts.

import { showBanner } from "./banner";
import { make, parts, siteRoot } from "./dom";

/** What the worker tells its pages: how much it has fetched, or which file it could not. */
type News = number | { file: string; why: string };

const updateCheckInterval = 60 * 60 * 1000;
const hasGames = !("noGames" in document.documentElement.dataset);

function report(state: string, sentence: string): void {
  document.documentElement.dataset.offline = state;
  for (const line of parts(document, "[data-offline-status]")) line.textContent = sentence;
}

// A screen reader would call out every step. The footer has the same in words.
const bar = make("progress", { className: "caching", ariaHidden: "true" });

function showProgress(fraction: number): void {
  if (document.documentElement.dataset.offline !== "caching") return; // an update comes quietly
  bar.value = fraction;
  if (!bar.isConnected) (document.querySelector("main") ?? document.body).append(bar);
  report("caching", `Saving the site for offline use: ${Math.floor(fraction * 100)}%`);
}

function offerUpdate(accept: () => void): void {
  document.querySelector(".update")?.remove();
  const offer = showBanner(
    "update",
    "Update",
    make("span", { role: "status" }, `A new version is ready.${hasGames ? " Your games are kept." : ""}`),
    make("button", { className: "primary", onclick: accept }, "Update"),
    make("button", { onclick: () => offer.remove() }, "Later"),
  );
}

/** Has the whole release cached, says how that goes, and offers any later one. */
export async function keepOffline(): Promise<void> {
  let workers: ServiceWorkerContainer;
  let registration: ServiceWorkerRegistration;
  try {
    workers = navigator.serviceWorker;
    // Registering fails with no network, so an existing registration is looked for first.
    const existing = await workers.getRegistration(siteRoot);
    registration = existing?.scope === siteRoot.href ? existing : await workers.register(new URL("sw.js", siteRoot));
  } catch {
    report(
      "unavailable",
      isSecureContext ? "This browser does not allow offline use here." : "Offline use needs HTTPS.",
    );
    return;
  }

  let accepted = false;
  let fault = "";
  const review = (): void => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", review);
    if (active?.state === "activated") {
      bar.remove();
      report(
        "ready",
        `Ready to ${hasGames ? "play" : "read"} offline.${fault && ` An update could not be saved${fault}.`}`,
      );
    } else if (installing || waiting || active) {
      report("caching", "Saving the site for offline use.");
    } else {
      bar.remove();
      report("failed", `The site could not be saved for offline use${fault}. It will try again at your next visit.`);
    }
    if (waiting && active) {
      offerUpdate(() => {
        accepted = true;
        waiting.postMessage("activate");
      });
    }
  };
  registration.addEventListener("updatefound", () => {
    fault = "";
    review();
  });
  review();

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offerUpdate(() => location.reload()); // another tab has taken the update
    controlled = true;
  });
  workers.addEventListener("message", ({ data }: MessageEvent<News>) => {
    if (typeof data === "number") return showProgress(data);
    fault = `: ${data.file} ${data.why}`;
    review();
  });
  workers.startMessages();

  // An installed app may stay open for weeks without a navigation, which is when browsers look.
  const check = (): Promise<unknown> => registration.update().catch(() => "offline");
  setInterval(check, updateCheckInterval);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
