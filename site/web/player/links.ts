// Links that carry a record in their fragment, which never reaches a server and so works offline:
// GAME/play/#play=PACKED, #watch=PACKED, #ghost=PACKED, and for the manuals' figures #record=TEXT.

import { siteRoot } from "../dom";
import type { LinkKind } from "./protocol_gen";

const longestRecord = 8 << 20;
const chunkSize = 512;

export interface Link {
  kind: LinkKind;
  record: string;
}

/** Packs a record as raw deflate in URL-safe base 64. */
export async function linkTo(game: string, kind: LinkKind, record: string): Promise<string> {
  const deflated = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${siteRoot}${game}/play/#${kind}=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // A browser inflates each chunk whole, to as much as a thousand times its size, so the chunks are small.
  let at = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.slice(at, at + chunkSize));
      else stream.close();
      at += chunkSize;
    },
  });
  const inflated = chunks.pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = inflated.pipeThrough(new TextDecoderStream()).getReader();
  let record = "";
  // One character over the limit is enough for the engine to refuse it.
  for (let part = await reader.read(); !part.done && record.length <= longestRecord; part = await reader.read()) {
    record += part.value;
  }
  await reader.cancel();
  return record;
}

/** Returns what this page's own address carries. It throws if that is damaged. */
export async function readLink(): Promise<Link | undefined> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  for (const kind of ["record", "play", "watch", "ghost"] as const) {
    const text = fragment.get(kind);
    if (text !== null) return { kind, record: kind === "record" ? text : await unpack(text) };
  }
  return undefined;
}
