const ok = 0;

/** The ten WASI calls that Go's runtime links. A game has no arguments, environment or files. */
export function wasi(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const view = (): DataView => new DataView(memory());
  const nothing = (count: number, size: number): number => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return ok;
  };
  let line = ""; // of a panic's message
  return {
    args_get: () => ok,
    args_sizes_get: nothing,
    environ_get: () => ok,
    environ_sizes_get: nothing,
    sched_yield: () => ok,
    // Go sleeps here on its way to printing a panic, and any error is fatal to it. Nothing ever happens.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, happened: number) {
      view().setUint32(happened, 0, true);
      return ok;
    },
    clock_time_get(_clock: number, _precision: bigint, result: number) {
      view().setBigUint64(result, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
      return ok;
    },
    random_get(address: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory(), address, size));
      return ok;
    },
    fd_write(_file: number, vectors: number, count: number, written: number) {
      let total = 0;
      for (let at = vectors; at < vectors + 8 * count; at += 8) {
        const size = view().getUint32(at + 4, true);
        line += new TextDecoder().decode(new Uint8Array(memory(), view().getUint32(at, true), size));
        total += size;
      }
      if (line.endsWith("\n")) {
        console.error(line);
        line = "";
      }
      view().setUint32(written, total, true);
      return ok;
    },
    proc_exit(code: number) {
      throw new Error(`the engine stopped with status ${code}`);
    },
  };
}
