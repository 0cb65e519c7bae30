// One tile's picture. The Go package games/mahjongg/tile has the same figures.

export const size = 40;

/** How much taller than wide a pixel is. */
export const stretch = 480 / 350;

export const colours = [
  ["#000000", "black"],
  ["#0000aa", "dark blue"],
  ["#005500", "dark green"],
  ["#00aaaa", "teal"],
  ["#aa0000", "dark red"],
  ["#aa00aa", "purple"],
  ["#aa5500", "brown"],
  ["#aaaaaa", "light grey"],
  ["#555555", "dark grey"],
  ["#5555ff", "blue"],
  ["#00aa00", "green"],
  ["#00ffff", "cyan"],
  ["#ff0000", "red"],
  ["#ff00ff", "magenta"],
  ["#ffff00", "yellow"],
  ["#ffffff", "white"],
] as const;

/** A colour for each pixel, top row first. A tile is never changed: undo keeps the old ones. */
export type Tile = Readonly<Uint8Array>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const everyPoint: readonly Point[] = Array.from({ length: size * size }, (_, i) => ({
  x: i % size,
  y: Math.floor(i / size),
}));

export const face = { left: 5, top: 1, right: 38, bottom: 34 } as const;

export const onFace = ({ x, y }: Point): boolean =>
  x >= face.left && x <= face.right && y >= face.top && y <= face.bottom;

/** Two corners of the picture are transparent, and not on the tile. */
export const onTile = ({ x, y }: Point): boolean =>
  Math.min(x, y) >= 0 && Math.max(x, y) < size && x + y > 3 && x + y < 75;

export const colourAt = (tile: Tile, { x, y }: Point): number => tile[y * size + x] ?? 0;

export const colourName = (colour: number): string => colours[colour]?.[1] ?? "";

export const sameTile = (a: Tile, b: Tile): boolean => a === b || a.every((colour, i) => colour === b[i]);

export function painted(tile: Tile, points: Point[], colour: number): Tile {
  const copy = tile.slice();
  for (const { x, y } of points) copy[y * size + x] = colour;
  return copy;
}

const rgba = colours.map(([hex]) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).concat(255));

/** Shows a tile on a canvas, a pixel to a pixel. The style sheet enlarges it. */
export function show(canvas: HTMLCanvasElement, tile: Tile): void {
  const image = new ImageData(size, size);
  everyPoint.forEach((point, i) => {
    if (onTile(point)) image.data.set(rgba[colourAt(tile, point)] ?? [], 4 * i);
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
