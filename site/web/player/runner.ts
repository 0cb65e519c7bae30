import type { Engine } from "./engine";
import type { GameCanvas } from "./game-canvas";
import { News, type Sound, type Status } from "./protocol_gen";

/** A wait longer than this is slept through, and a shorter one counted in animation frames. */
const longWait = 40;
const dayLength = 24 * 60 * 60 * 1000;

/** What a runner tells the widget around it. */
export interface Listener {
  status(status: Status): void;
  sounds(sounds: Sound[]): void;
  bell(): void;
  pickFile(): void;
  crash(error: unknown): void;
}

/**
 * Runs an engine against the page's clock. The game is told the time, never the number of frames,
 * so it plays alike at any refresh rate; and it says when it next needs a turn, so an idle one gets none.
 */
export class Runner {
  readonly #engine: Engine;
  readonly #canvas: GameCanvas;
  readonly #listener: Listener;
  readonly #opened = performance.now();
  #frame = 0;
  #timer = 0;
  #stale = true;
  #visible = true;
  #crashed = false;

  constructor(engine: Engine, canvas: GameCanvas, listener: Listener) {
    this.#engine = engine;
    this.#canvas = canvas;
    this.#listener = listener;
  }

  /** Converts a time of the page, such as an event's, to the engine's clock. */
  clockAt(pageTime: number): number {
    return pageTime - this.#opened;
  }

  /** Brings the game up to the present, does something to it, and shows what comes of that. */
  use<Result>(act: (engine: Engine) => Result): Result | undefined {
    if (this.#crashed) return undefined;
    try {
      this.#engine.tick(this.clockAt(performance.now()), Date.now() / dayLength);
      const result = act(this.#engine);
      this.#report();
      this.#schedule();
      return result;
    } catch (error) {
      this.#crashed = true;
      this.#listener.crash(error);
      return undefined;
    }
  }

  /** A game that is out of sight is neither ticked nor drawn. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.use((engine) => visible || engine.pause());
  }

  #report(): void {
    const news = this.#engine.news();
    this.#stale ||= (news & News.newPicture) !== 0;
    if (news & News.newSounds) this.#listener.sounds(this.#engine.sounds());
    if (news & News.bell) this.#listener.bell();
    if (news & News.newStatus) this.#listener.status(this.#engine.status());
    if (news & News.pickFile) this.#listener.pickFile();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const wait = this.#stale ? 0 : this.#engine.wait();
    if (wait < 0 || !this.#visible) return;
    if (wait > longWait) this.#timer = setTimeout(this.#requestFrame, wait - longWait / 2);
    else this.#requestFrame();
  }

  readonly #requestFrame = (): void => {
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  };

  readonly #onFrame = (): void => {
    this.#frame = 0;
    this.use(this.#draw);
  };

  readonly #draw = (engine: Engine): void => {
    this.#report();
    if (this.#stale) this.#canvas.show(engine.picture());
    this.#stale = false;
  };
}
