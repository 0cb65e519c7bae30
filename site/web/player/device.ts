// What the player asks of the device. A browser may refuse any of it, and play goes on.

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

export function keepAwake(wanted: boolean): void {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

let asked = false;

/** Asks, once, that saves be kept even when the site goes unvisited. Firefox puts the question to the player. */
export function keepStorage(): void {
  if (!asked) void navigator.storage?.persist?.().catch(() => false);
  asked = true;
}
