import { part } from "../dom";
import type { Engine } from "./engine";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarse = matchMedia("(pointer: coarse)");

/** What the game is drawn on and played with: the stage's size and density, touch, and reduced motion. */
export class Surface {
  readonly #stage: HTMLElement;
  #touched = false;
  #keyPressed = false;

  constructor(root: HTMLElement) {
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
    const [touch, keyPressed, calm] = [this.touch, this.#keyPressed, reducedMotion.matches];
    engine.resize({ width, height, density: devicePixelRatio, touch, keyPressed, calm, words });
  }

  watch(changed: () => void): void {
    new ResizeObserver(changed).observe(this.#stage);
    reducedMotion.addEventListener("change", changed);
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
