/** One game's stored texts. docs/storage.md lists the items. */
export interface Store {
  /** Returns an item, "" if there is none, or null if storage is denied. */
  load(item: string): string | null;
  /** Replaces an item, or removes it if the text is empty. Returns whether that worked. */
  store(item: string, text: string): boolean;
}

export function browserStore(game: string): Store {
  const key = (item: string): string => `arcade:${game}:${item}`;
  return {
    load(item) {
      try {
        return localStorage.getItem(key(item)) ?? "";
      } catch {
        return null;
      }
    },
    store(item, text) {
      try {
        if (text) localStorage.setItem(key(item), text);
        else localStorage.removeItem(key(item));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Lists the game and name of every stored item. */
export function storedItems(): [game: string, item: string][] {
  return Object.keys(localStorage)
    .sort()
    .flatMap((key) => {
      const [, game, item] = /^arcade:([a-z0-9-]+):([a-z0-9-]+)$/.exec(key) ?? [];
      return game && item ? [[game, item]] : [];
    });
}
