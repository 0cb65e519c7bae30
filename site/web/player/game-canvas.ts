import { part } from "../dom";
import type { Picture } from "./engine";

/** A whole number of device pixels to a dot is worth a picture this much smaller. */
const snapLoss = 0.94;

/**
 * Shows the engine's picture as large as fits the stage, with sharp and even pixels.
 *
 * Nearest-neighbour scaling by a fraction makes some dots wider than others, and smooth scaling
 * blurs them all. So unless a whole factor will do, the picture is enlarged to the next whole
 * factor, and the browser shrinks that smoothly: only the seams between dots are blended.
 */
export class GameCanvas {
  readonly #stage: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #source: CanvasRenderingContext2D;
  #stretch = 0;
  #border = -1;

  constructor(stage: HTMLElement) {
    this.#stage = stage;
    this.#canvas = part<HTMLCanvasElement>(stage, "canvas");
    const context = this.#canvas.getContext("2d");
    const source = document.createElement("canvas").getContext("2d");
    if (!context || !source) throw new Error("this browser has no 2D canvas");
    this.#context = context;
    this.#source = source;
  }

  /** Makes the next picture fit again. */
  resized(): void {
    this.#stretch = 0;
  }

  show({ image, stretch }: Picture): void {
    const source = this.#source.canvas;
    if (image.width !== source.width || image.height !== source.height || stretch !== this.#stretch) {
      source.width = image.width;
      source.height = image.height;
      this.#stretch = stretch;
      this.#fit();
    }
    if (this.#canvas.width === image.width && this.#canvas.height === image.height) {
      this.#context.putImageData(image, 0, 0);
    } else {
      this.#source.putImageData(image, 0, 0);
      this.#context.drawImage(source, 0, 0, this.#canvas.width, this.#canvas.height);
    }

    // The stage takes the colour of the picture's corner, so that the two seem one screen.
    const { data } = image;
    const border = ((data[0] ?? 0) << 16) | ((data[1] ?? 0) << 8) | (data[2] ?? 0);
    if (border !== this.#border) {
      this.#border = border;
      this.#stage.style.background = `#${border.toString(16).padStart(6, "0")}`;
    }
  }

  #fit(): void {
    const { width, height } = this.#source.canvas;
    const room = this.#stage.getBoundingClientRect();
    // In device pixels to a dot. A rounding error must not cost a whole factor.
    let across = devicePixelRatio * Math.min(room.width / width, room.height / (height * this.#stretch));
    const whole = Math.floor(across + 0.005);
    if (whole >= across * snapLoss) across = whole;
    const down = across * this.#stretch;

    const exact = Number.isInteger(across) && Number.isInteger(down);
    this.#canvas.width = width * (exact ? 1 : Math.max(Math.ceil(across), 1));
    this.#canvas.height = height * (exact ? 1 : Math.max(Math.ceil(down), 1));
    this.#context.imageSmoothingEnabled = false;
    Object.assign(this.#canvas.style, {
      width: `${(width * across) / devicePixelRatio}px`,
      height: `${(height * down) / devicePixelRatio}px`,
      imageRendering: exact ? "pixelated" : "auto",
    });
  }

  /** Returns the picture's pixel under a point of the window. */
  locate(clientX: number, clientY: number): { x: number; y: number } {
    const box = this.#canvas.getBoundingClientRect();
    const { width, height } = this.#source.canvas;
    return {
      x: Math.floor(((clientX - box.left) * width) / box.width),
      y: Math.floor(((clientY - box.top) * height) / box.height),
    };
  }
}
