import { part } from "../dom";
import type { Runner } from "./runner";
import { refuseRepeats } from "./taps";

const phone = matchMedia("(pointer: coarse) and (width < 40rem), (pointer: coarse) and (height < 32rem)");

/** The history's entry for a game that covers its manual. */
interface Entry {
  game?: string;
  scrollY: number;
}

/**
 * Gives a player the whole screen when that is asked for, and on a phone the whole window whenever it is
 * played. The latter is an entry in the history, so that Back returns to the same place in the manual.
 */
export class WholeWindow {
  readonly #root: HTMLElement;
  readonly #runner: Runner;
  #entry: Entry | undefined;
  #full = false;
  #goingBack = false;
  #afterLeaving: (() => void) | undefined;

  /** It pauses the game whenever the player loses the screen or the window. */
  constructor(root: HTMLElement, runner: Runner) {
    this.#root = root;
    this.#runner = runner;
    const button = part(root, "[data-fullscreen]");
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => {
      if (document.fullscreenElement) void document.exitFullscreen();
      else void root.requestFullscreen().catch(() => "the game goes on where it is");
    });
    root.addEventListener("fullscreenchange", () => {
      button.ariaLabel = button.title = document.fullscreenElement ? "Exit full screen" : "Full screen";
      this.#update();
    });
    root.querySelector<HTMLElement>("[data-back]")?.addEventListener("click", (event) => {
      if (event.detail > 0) refuseRepeats(runner); // the site's logo may be under the button
      this.#goBack();
    });
    addEventListener("popstate", () => this.#update());
    this.#update(); // a reload keeps the entry
  }

  bringIntoView(): void {
    const root = this.#root;
    if (this.#full || "alone" in root.dataset || !root.isConnected) return;
    if (!phone.matches) {
      root.scrollIntoView({ block: "nearest" });
      return;
    }
    const entry: Entry = { game: this.#name, scrollY };
    // A figure's entry outlasts the figure when the page is reloaded.
    if (history.state?.game === this.#name) history.replaceState(entry, "");
    else history.pushState(entry, "");
    this.#update();
  }

  /** Gives the window back to the manual, and then calls then. The player gets the event "leave" whenever that happens. */
  leave(then?: () => void): void {
    this.#afterLeaving = then;
    if (this.#entry) this.#goBack();
    else if (document.fullscreenElement === this.#root) void document.exitFullscreen();
    else this.#left();
  }

  #left(): void {
    const then = this.#afterLeaving;
    this.#afterLeaving = undefined;
    this.#runner.use((engine) => engine.pause());
    this.#root.dispatchEvent(new Event("leave"));
    then?.();
  }

  /** A page may have two players of one game, the second for its figures. */
  get #name(): string {
    const { game, figure } = this.#root.dataset;
    return figure === undefined ? `${game}` : `${game} figure`;
  }

  /** The history moves some time after it is asked to, and a second tap in that time would leave the manual too. */
  #goBack(): void {
    if (!this.#entry || this.#goingBack) return;
    this.#goingBack = true;
    history.back();
  }

  #update(): void {
    const root = this.#root;
    this.#goingBack = false;
    const [entry, full] = [this.#entry, this.#full];
    this.#entry = root.isConnected && history.state?.game === this.#name ? history.state : undefined;
    this.#full = this.#entry !== undefined || document.fullscreenElement === root;
    root.toggleAttribute("data-full", this.#full);
    if (entry && !this.#full) scrollTo({ top: entry.scrollY, behavior: "instant" });
    if (full && !this.#full) this.#left();
    else if (full && document.fullscreenElement !== root) this.#runner.use((engine) => engine.pause());
  }
}
