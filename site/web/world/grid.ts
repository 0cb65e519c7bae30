// A terminal's cells on a canvas. Blocks and lines are rectangles on whole pixels, since a font's leave seams.

import { type Run, RunFlags } from "../api_gen";

const columns = 80;
const rows = 24;

interface Cell {
  character: string;
  foreground: string;
  background: string;
  flags: number;
}

/** A character's place in each is a set of bits: top left, top right, bottom left, bottom right; left, right, up, down. */
const quadrants = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const lines = " ╴╶─╵┘└┴╷┐┌┬│┤├┼";
const shades = " ░▒▓";

const colour = (rgb: number): string => `#${rgb.toString(16).padStart(6, "0")}`;

export class Grid {
  private readonly cells: Cell[][] = Array.from({ length: rows }, () => []);
  private readonly pen: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen) throw new Error("this browser cannot draw on a canvas");
    this.pen = pen;
    new ResizeObserver(() => {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      for (let y = 0; y < rows; y++) this.drawRow(y);
    }).observe(canvas);
  }

  clear(): void {
    this.write(this.cells.map((_, y) => [0, y, " ".repeat(columns), 0, 0, 0]));
  }

  write(runs: Run[]): void {
    for (const [x, y, text, foreground, background, flags] of runs) {
      const style = { foreground: colour(foreground), background: colour(background), flags };
      const cells = Array.from(text, (character) => ({ character, ...style }));
      this.cells[y]?.splice(x, cells.length, ...cells);
    }
    for (const y of new Set(runs.map(([, y]) => y))) this.drawRow(y);
  }

  /** Fills a rectangle that is given in cells. */
  private fill(x: number, y: number, width: number, height: number): void {
    const [left, top] = this.pixel(x, y);
    const [right, bottom] = this.pixel(x + width, y + height);
    this.pen.fillRect(left, top, right - left, bottom - top);
  }

  private pixel(x: number, y: number): [number, number] {
    return [Math.round((x * this.canvas.width) / columns), Math.round((y * this.canvas.height) / rows)];
  }

  private drawRow(y: number): void {
    for (const [x, cell] of this.cells[y]?.entries() ?? []) {
      this.pen.fillStyle = cell.background;
      this.fill(x, y, 1, 1);
      this.pen.fillStyle = cell.foreground;
      if (cell.character > " ") this.drawCharacter(x, y, cell);
      if (cell.flags & RunFlags.underlined) this.fill(x, y + 0.9, 1, 0.1);
    }
  }

  private drawCharacter(x: number, y: number, { character, flags }: Cell): void {
    const { pen } = this;
    const [quarters, arms, shade] = [quadrants.indexOf(character), lines.indexOf(character), shades.indexOf(character)];
    const [left, top] = this.pixel(x, y);
    const [right, bottom] = this.pixel(x + 1, y + 1);
    const [middleX, middleY] = this.pixel(x + 0.5, y + 0.5);
    const cellWidth = this.canvas.width / columns;
    if (quarters > 0) {
      for (let i = 0; i < 4; i++) if (quarters & (1 << i)) this.fill(x + (i % 2) / 2, y + (i >> 1) / 2, 0.5, 0.5);
    } else if (shade > 0) {
      pen.globalAlpha = shade / 4;
      this.fill(x, y, 1, 1);
      pen.globalAlpha = 1;
    } else if (arms > 0) {
      const thick = Math.max(Math.round(cellWidth / 8), 1);
      if (arms & 1) pen.fillRect(left, middleY, middleX - left + thick, thick);
      if (arms & 2) pen.fillRect(middleX, middleY, right - middleX, thick);
      if (arms & 4) pen.fillRect(middleX, top, thick, middleY - top + thick);
      if (arms & 8) pen.fillRect(middleX, middleY, thick, bottom - middleY);
    } else {
      pen.font = `${flags & RunFlags.bold ? "bold " : ""}${cellWidth / 0.61}px ui-monospace, Menlo, Consolas, monospace`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.fillText(character, (left + right) / 2, middleY, cellWidth);
    }
  }
}
