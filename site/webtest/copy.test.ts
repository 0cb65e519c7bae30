import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { copyLink } from "../web/copy";
import { setGlobal } from "./browser";

test("the clipboard is asked before the link is ready, as Safari requires", async () => {
  let written: Promise<Blob> | undefined;
  setGlobal("ClipboardItem", Object); // which returns the record that it is given
  const write = async ([item]: Record<string, Promise<Blob>>[]): Promise<void> => {
    written = item?.["text/plain"];
  };
  setGlobal("navigator", { clipboard: { write } });
  const told = copyLink(Promise.resolve("https://example.org/"), "Copied.");
  assert.ok(written);
  assert.equal(await (await written).text(), "https://example.org/");
  assert.equal(await told, "Copied.");
});

test("with no clipboard, the link is shown", async () => {
  assert.match(
    await copyLink(Promise.resolve("https://example.org/"), "Copied."),
    /copy it:\n\nhttps:\/\/example.org\/$/,
  );
});
