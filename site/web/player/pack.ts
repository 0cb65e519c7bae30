// The one way that data goes to the engine. internal/client/bridge/value.go has the format, and reads it.

import { valueKind } from "./protocol_gen";

const encoder = new TextEncoder();

function counted(kind: number, count: number): Uint8Array {
  const head = Uint8Array.of(kind, 0, 0, 0, 0);
  new DataView(head.buffer).setUint32(1, count, true);
  return head;
}

function* pieces(value: unknown): Generator<Uint8Array> {
  if (typeof value === "number" || typeof value === "boolean") {
    const number = new Uint8Array(9).fill(valueKind.numberKind, 0, 1);
    new DataView(number.buffer).setFloat64(1, Number(value), true);
    yield number;
  } else if (typeof value === "string" || value instanceof Uint8Array) {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    yield counted(valueKind.textKind, bytes.length);
    yield bytes;
  } else {
    const items = Array.isArray(value) ? value : Object.entries(value ?? {}).flat();
    yield counted(Array.isArray(value) ? valueKind.listKind : valueKind.objectKind, items.length);
    for (const item of items) yield* pieces(item);
  }
}

/** Packs anything that JSON can hold, and bytes, into the room that is given for its size. */
export function pack(value: unknown, room: (size: number) => Uint8Array): void {
  const all = [...pieces(value)];
  const packed = room(all.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of all) {
    packed.set(piece, at);
    at += piece.length;
  }
}
