// What each tool covers, and the ways to move a face.

import { colourAt, everyPoint, face, type Point, size, stretch, type Tile } from "./tile";

export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

export type Region = (point: Point) => boolean;

const between = (n: number, a: number, b: number): boolean => n >= Math.min(a, b) && n <= Math.max(a, b);

const box =
  (corner: Point, opposite: Point): Region =>
  ({ x, y }) =>
    between(x, corner.x, opposite.x) && between(y, corner.y, opposite.y);

/** A disc is round as it is shown, and so has fewer rows than columns. */
function disc(centre: Point, edge: Point): Region {
  const distance = ({ x, y }: Point): number => Math.hypot(x - centre.x, (y - centre.y) * stretch);
  return (point) => distance(point) < distance(edge) + 0.5; // without the half, each side would end in a spike
}

const beside = ({ x, y }: Point): Point[] => [
  { x: x - 1, y },
  { x: x + 1, y },
  { x, y: y - 1 },
  { x, y: y + 1 },
];

const outline = (inside: Region): Point[] =>
  everyPoint.filter((point) => inside(point) && !beside(point).every(inside));

/** The tools that are pulled from one point to another. */
export const shapes = {
  line,
  circle: (centre, edge) => outline(disc(centre, edge)),
  disc: (centre, edge) => everyPoint.filter(disc(centre, edge)),
  rectangle: (corner, opposite) => outline(box(corner, opposite)),
  box: (corner, opposite) => everyPoint.filter(box(corner, opposite)),
} satisfies Record<string, (from: Point, to: Point) => Point[]>;

/** Returns the patch of one colour around a point. The original's fill spreads sideways and up, but never down. */
export function patch(tile: Tile, start: Point, within: Region, upOnly: boolean): Point[] {
  const found = new Map(within(start) ? [[start.y * size + start.x, start]] : []);
  // A map's iterator goes on to the entries that are added on the way.
  for (const point of found.values()) {
    for (const next of beside(point)) {
      if (within(next) && colourAt(tile, next) === colourAt(tile, start) && !(upOnly && next.y > point.y)) {
        found.set(next.y * size + next.x, next);
      }
    }
  }
  return [...found.values()];
}

const { left, top, right, bottom } = face;

/** For each way to move a face, where a pixel comes from. A shift draws the border's colour in behind it. */
const sources = {
  flipAcross: ({ x, y }) => ({ x: left + right - x, y }),
  flipDown: ({ x, y }) => ({ x, y: top + bottom - y }),
  rotate: ({ x, y }) => ({ x: left + (y - top), y: bottom - (x - left) }),
  shiftLeft: ({ x, y }) => ({ x: x + 1, y }),
  shiftRight: ({ x, y }) => ({ x: x - 1, y }),
  shiftUp: ({ x, y }) => ({ x, y: y + 1 }),
  shiftDown: ({ x, y }) => ({ x, y: y - 1 }),
} satisfies Record<string, (point: Point) => Point>;

export type Movement = keyof typeof sources;

/** Moves what is on the face, leaving its one-pixel border and the tile's sides as they are. */
export function moved(tile: Tile, movement: Movement): Tile {
  const inside = box({ x: left + 1, y: top + 1 }, { x: right - 1, y: bottom - 1 });
  return Uint8Array.from(everyPoint, (point) => colourAt(tile, inside(point) ? sources[movement](point) : point));
}
