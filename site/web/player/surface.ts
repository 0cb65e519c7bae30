import { part } from "../dom";
import type { Engine } from "./engine";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarse = matchMedia("(pointer: coarse)");

/** What the game is drawn on and played with: the stage's size and density, touch, and reduced motion. */
export class Surface {
  readonly #root: HTMLElement;
  readonly #stage: HTMLElement;
  #touched = false;
  #keyPressed = false;
  /** A game in a manual keeps still until the reader points at it or gives it the focus. */
  #unnoticed: boolean;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#unnoticed = !root.matches("[data-alone], [data-figure]");
    this.#stage = part(root, ".stage");
    // A laptop with a touch screen gets the pad once it is touched.
    const touched = (): void => {
      this.#touched = true;
      root.toggleAttribute("data-touch", true);
    };
    root.addEventListener("touchend", touched, { once: true });
  }

  get touch(): boolean {
    return coarse.matches || this.#touched;
  }

  describeTo(engine: Engine, words: boolean): void {
    const { clientWidth, clientHeight } = this.#stage;
    const [width, height] = [Math.max(clientWidth, 64), Math.max(clientHeight, 64)];
    this.#unnoticed &&= !this.#root.matches(":hover, :focus-within");
    const [touch, keyPressed, calm] = [this.touch, this.#keyPressed, reducedMotion.matches || this.#unnoticed];
    engine.resize({ width, height, density: devicePixelRatio, touch, keyPressed, calm, words });
  }

  watch(changed: () => void): void {
    new ResizeObserver(changed).observe(this.#stage);
    reducedMotion.addEventListener("change", changed);
    const notice = (): void => {
      if (!this.#unnoticed) return;
      this.#unnoticed = false;
      changed();
    };
    for (const type of ["pointerenter", "focusin"]) this.#root.addEventListener(type, notice);
    // A phone's own keyboard only ever types in a field, and shows nothing about keys to play with.
    const keyDown = ({ target }: KeyboardEvent): void => {
      if (this.#keyPressed || target instanceof HTMLInputElement) return;
      this.#keyPressed = true;
      if (this.touch) changed();
    };
    addEventListener("keydown", keyDown, { capture: true });
    // Moving to a screen of another density changes no size in CSS pixels.
    const watchDensity = (): void => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", changed, { once: true });
      density.addEventListener("change", watchDensity, { once: true });
    };
    watchDensity();
  }
}
