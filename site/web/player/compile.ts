// Downloads the games' wasm module, and compiles it as it comes.

/** Hears how many bytes of the module have come, counted after decompression. */
export type Progress = (bytes: number) => void;

async function count(response: Response, progress: Progress): Promise<void> {
  let bytes = 0;
  const write = (chunk: Uint8Array): void => {
    bytes += chunk.length;
    progress(bytes);
  };
  await response.body?.pipeTo(new WritableStream({ write })).catch(() => "compiling reports the failure");
}

export async function compile(url: string, progress?: Progress): Promise<WebAssembly.Module> {
  // These options match the page's preload link. With any others, the browser would download the module again.
  const response = await fetch(url, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (progress) void count(response.clone(), progress);
  // Streaming insists on the right type, which not every host sends.
  const streams = response.headers.get("Content-Type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
