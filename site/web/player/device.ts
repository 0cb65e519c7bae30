// What the player asks of the device. A browser may refuse any of it, and play goes on.

let audio: AudioContext | undefined;

/** Sounds a terminal's bell. */
export function ring(): void {
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: "square", frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.05 });
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.35);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.35);
}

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

/** Asks, once, that saves be kept even when the site goes unvisited. */
export function keepStorage(): void {
  if (!asked) void navigator.storage?.persist?.().catch(() => false);
  asked = true;
}

/** Makes a button switch the player to the full screen. Where there is none, as on iPhones, it fills the window. */
export function offerFullScreen(root: HTMLElement, button: HTMLElement): void {
  const show = (full: boolean): void => {
    root.toggleAttribute("data-full", full);
    button.textContent = full ? "Exit full screen" : "Full screen";
  };
  button.hidden = !document.fullscreenEnabled && "alone" in root.dataset;
  root.addEventListener("fullscreenchange", () => show(document.fullscreenElement === root));
  button.addEventListener("click", () => {
    const full = !("full" in root.dataset);
    show(full);
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (full) void root.requestFullscreen?.().catch(() => "the window is filled all the same");
  });
}
