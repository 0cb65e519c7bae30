// As much of a browser as the logic under test touches. Import it before that logic.

import { beforeEach } from "node:test";

export function setGlobal(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

/** As in a browser, the items are its only enumerable properties. */
class FakeStorage {
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

setGlobal("document", { documentElement: { dataset: { root: "../" } }, baseURI: "https://example.org/arcade/quix/" });

beforeEach(() => {
  setGlobal("localStorage", new FakeStorage());
  setGlobal("navigator", { onLine: true });
  setGlobal("fetch", () => Promise.reject(new TypeError("there is no network")));
});
