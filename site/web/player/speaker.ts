import { part } from "../dom";
import { siteStore } from "../server";
import type { Cue, Sound } from "./protocol_gen";
import { synthesise } from "./synthesiser";

const bell: Cue = {
  name: "bell",
  vibrate: 0,
  tones: [{ wave: "triangle", start: 0, length: 350, from: 660, to: 0, volume: 50 }],
};

// In milliseconds.
/** A bell this soon after a cue is for the same event. */
const sameEvent = 250;
/** By this long after a gesture, a context that works has started and its clock has moved. */
const startTime = 1000;

/** Plays a game's cues and the bell, and vibrates, if the player's switch is on. */
export class Speaker {
  readonly #loadCues: () => Cue[];
  #cues: Cue[] | undefined;
  readonly #button: HTMLElement;
  #on = true;
  #context: AudioContext | undefined;
  #output: AudioNode | undefined;
  /** The page's clock and the context's, when the context was last started or checked. */
  #checked = { at: 0, clock: 0 };
  #lastCue = -sameEvent;

  constructor(root: HTMLElement, loadCues: () => Cue[]) {
    this.#loadCues = loadCues;
    this.#button = part(root, "[data-sound]");
    const recall = (): void => this.#switch(siteStore.load("sound") !== "off");
    recall();
    addEventListener("storage", recall);
    this.#button.addEventListener("click", () => {
      this.#switch(!this.#on);
      siteStore.store("sound", this.#on ? "" : "off");
      this.unlock();
    });
    // A finger going down is no gesture to a browser. Its coming up is.
    for (const type of ["pointerup", "click", "keydown"]) {
      root.addEventListener(type, () => this.unlock(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => document.hidden && this.#close());
  }

  /** Makes sound possible. It must be called in a gesture, or Safari leaves the context suspended. */
  unlock(): void {
    const at = performance.now();
    if (!this.#on || (this.#context && at - this.#checked.at < startTime)) return;
    // After a phone call a context may stay interrupted, or claim to run while its clock stands still.
    if (this.#context?.state !== "running" || this.#context.currentTime === this.#checked.clock) this.#open();
    this.#checked = { at, clock: this.#context?.currentTime ?? 0 };
  }

  play(sound: Sound): void {
    this.#cues ??= this.#loadCues();
    const cue = this.#cues.find(({ name }) => name === sound.cue);
    if (!cue) return;
    this.#lastCue = performance.now();
    this.#sound(cue, sound);
  }

  ring(): void {
    if (performance.now() - this.#lastCue >= sameEvent) this.#sound(bell, { distance: 0, pan: 0 });
  }

  #sound(cue: Cue, place: Omit<Sound, "cue">): void {
    if (!this.#output) return;
    if (cue.vibrate > 0) navigator.vibrate?.(cue.vibrate);
    // What a stopped context is given would all sound at once, later.
    const starting = performance.now() - this.#checked.at < startTime;
    if (starting || this.#context?.state === "running") synthesise(cue, place, this.#output);
  }

  #switch(on: boolean): void {
    this.#on = on;
    this.#button.ariaPressed = `${on}`;
    if (!on) this.#close();
  }

  #open(): void {
    this.#close();
    const context = new AudioContext();
    void context.resume().catch(() => "the next gesture tries again");
    // It keeps many cues at once from clipping.
    this.#output = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20, attack: 0.001 });
    this.#output.connect(context.destination);
    this.#context = context;
  }

  #close(): void {
    void this.#context?.close().catch(() => "the system has closed it");
    this.#context = this.#output = undefined;
  }
}
