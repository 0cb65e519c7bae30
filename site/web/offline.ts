// The page's side of the service worker in ../worker/sw.ts.

import { make, parts, siteRoot } from "./dom";

const updateCheckInterval = 60 * 60 * 1000;

function report(state: string, sentence: string): void {
  document.documentElement.dataset.offline = state;
  for (const line of parts(document, "[data-offline-status]")) line.textContent = sentence;
}

const bar = make("progress", { className: "caching", ariaLabel: "Saving the arcade for offline play" });

function showProgress(fraction: number): void {
  if (document.documentElement.dataset.offline !== "caching") return; // an update comes quietly
  bar.value = fraction;
  if (!bar.isConnected) (document.querySelector("main") ?? document.body).append(bar);
  report("caching", `Saving the arcade for offline play: ${Math.floor(fraction * 100)}%`);
}

function offerUpdate(accept: () => void): void {
  document.querySelector(".update")?.remove();
  const offer = make(
    "aside",
    { className: "update", ariaLabel: "Update" },
    make("span", { role: "status" }, "A new version is ready. Your games are kept."),
    make("button", { className: "primary", onclick: accept }, "Update"),
    make("button", { onclick: () => offer.remove() }, "Later"),
  );
  document.body.append(offer);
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
      isSecureContext ? "This browser does not allow offline play here." : "Offline play needs HTTPS.",
    );
    return;
  }

  let accepted = false;
  const review = (): void => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", review);
    if (active?.state === "activated") {
      bar.remove();
      report("ready", "Ready to play offline.");
    } else if (installing || waiting || active) {
      report("caching", "Saving the arcade for offline play.");
    } else {
      bar.remove();
      report("failed", "The arcade could not be saved for offline play. It will try again at your next visit.");
    }
    if (waiting && active) {
      offerUpdate(() => {
        accepted = true;
        waiting.postMessage("activate");
      });
    }
  };
  registration.addEventListener("updatefound", review);
  review();

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offerUpdate(() => location.reload()); // another tab has taken the update
    controlled = true;
  });
  workers.addEventListener("message", ({ data }: MessageEvent<number>) => showProgress(data));
  workers.startMessages();

  // An installed app may stay open for weeks without a navigation, which is when browsers look.
  const check = (): Promise<unknown> => registration.update().catch(() => "offline");
  setInterval(check, updateCheckInterval);
  addEventListener("online", check);
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Shows the Install button where the browser offers that. */
export function offerInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    for (const button of parts(document, "[data-install]")) {
      button.hidden = false;
      button.onclick = () => {
        button.hidden = true;
        void (event as InstallPrompt).prompt();
      };
    }
  });
}
