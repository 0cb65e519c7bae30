// Files that come from the player, by picker or by drag and drop, and files that go to them.

import { make } from "./dom";

export interface FileTaker {
  /** With its dot. It is a hint for the picker, and no check. */
  extension: string;
  /** Of a longer file, one byte more than this is read: enough to refuse it. */
  maxBytes: number;
  take(name: string, data: Uint8Array): void;
  fail(problem: string): void;
}

/** Takes the files that are dropped on an element, and returns a function that opens the picker. */
export function listenForFiles(target: HTMLElement, taker: FileTaker): () => void {
  const read = (file: File | undefined): void => {
    void file
      ?.slice(0, taker.maxBytes + 1)
      .arrayBuffer()
      .then(
        (data) => taker.take(file.name, new Uint8Array(data)),
        () => taker.fail(`${file.name} cannot be read. It may be a folder, or have been moved.`),
      );
  };

  // Phones grey out every file when they do not know the extension.
  const accept = matchMedia("(pointer: coarse)").matches ? "" : taker.extension;
  const picker = target.appendChild(make("input", { type: "file", hidden: true, accept }));
  picker.addEventListener("change", () => {
    read(picker.files?.[0]);
    picker.value = ""; // or the same file could not be picked again
  });

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      target.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") read(event.dataTransfer.files[0]);
    });
  }
  return () => picker.click();
}

/** Reads a file as UTF-8, or as the UTF-16 that its byte-order mark names. If it is neither, the error names the line. */
export function decodeText(name: string, data: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[data.subarray(0, 2).join()] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(data);
    if (!text.includes("\0")) return text; // UTF-16 with no mark can be valid UTF-8
  } catch {
    // It is refused below.
  }
  // A decoder that is not fatal leaves U+FFFD for what it cannot read.
  const lines = new TextDecoder(encoding).decode(data).split(/\r\n?|\n/);
  const number = lines.findIndex((line) => line.includes("\ufffd") || line.includes("\0")) + 1;
  throw new Error(`${name} is not valid text at line ${number}: save it as UTF-8.`);
}

export function download(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // nothing says when the browser is done with it
}
