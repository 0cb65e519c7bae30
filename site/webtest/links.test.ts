import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, deflateRawSync } from "node:zlib";
import { linkTo, readLink } from "../web/player/links";
import { setGlobal } from "./browser";

const record = `arcade record 1\n# Zoë\n${Array.from({ length: 300 }, (_, i) => `${i ** 3} up\n`).join("")}`;

function follow(link: string): ReturnType<typeof readLink> {
  setGlobal("location", new URL(link, "https://example.org/"));
  return readLink();
}

for (const kind of ["play", "watch"] as const) {
  test(`a ${kind} link carries its record in characters that need no escaping`, async () => {
    const link = await linkTo("quix", kind, record);
    assert.match(link, new RegExp(`^https://example.org/arcade/quix/play/#${kind}=[\\w-]+$`));
    assert.deepEqual(await follow(link), { kind, record });
  });
}

test("the packing is raw deflate in URL-safe base 64", async () => {
  assert.deepEqual(await follow(`#play=${deflateRawSync(record).toString("base64url")}`), { kind: "play", record });
});

test("a figure's link is plain text", async () => {
  assert.deepEqual(await follow(`#record=${encodeURIComponent(record)}`), { kind: "record", record });
});

test("another fragment is no link", async () => {
  assert.equal(await follow("#scoring"), undefined);
});

test("a link that is cut short or garbled is refused", async () => {
  const link = await linkTo("quix", "play", record);
  await assert.rejects(follow(link.slice(0, -40)));
  await assert.rejects(follow("#play=not*base64"));
});

test("unpacking stops soon after a record's limit", async () => {
  const link = await follow(`#play=${deflateRawSync("x".repeat(16 << 20)).toString("base64url")}`);
  assert.equal(link?.record.length >> 20, 8);
  assert.ok(link.record.length > 8 << 20);
});

test("a link that would inflate to a gigabyte is given up soon after the limit", async () => {
  const megabyte = deflateRawSync(Buffer.alloc(1 << 20), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat(Array(1024).fill(megabyte));
  // A browser inflates at once all that it is given, so that is what counts.
  let given = 0;
  const Inflater = DecompressionStream;
  setGlobal(
    "DecompressionStream",
    class extends TransformStream {
      constructor() {
        super({
          transform(chunk: Uint8Array, stream) {
            given += chunk.length;
            stream.enqueue(new Uint8Array(chunk.length * 1024));
          },
        });
      }
    },
  );
  const link = await follow(`#play=${packed.toString("base64url")}`).finally(() =>
    setGlobal("DecompressionStream", Inflater),
  );
  assert.ok((link?.record.length ?? 0) > 8 << 20);
  assert.ok(given < 12 * megabyte.length, `${given} bytes were inflated`);
});
