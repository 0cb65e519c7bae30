import type { Cabinet } from "./cabinet";

const renamed: Record<string, string> = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
  " ": "Space",
};
const named = /^(Enter|Backspace|Delete|Insert|Home|End|PageUp|PageDown|Clear|F\d\d?)$/;

/** Returns a key's name as game.Key has it, or "" for one that is never a game's. */
function nameOf({ key }: KeyboardEvent): string {
  return renamed[key] ?? ([...key].length === 1 || named.test(key) ? key : "");
}

/** Gives the game the keys that are pressed while the player has the focus. */
export function listenToKeys(root: HTMLElement, cabinet: Cabinet, captures: () => boolean): void {
  const used = new Set<string>(); // the keys now down that the game took

  root.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!name || shortcut || event.isComposing) return;
    if (event.repeat && used.has(event.code)) {
      event.preventDefault(); // the engine does its own repeating
      return;
    }
    // A button or slider that has the focus keeps the keys that work it.
    const target = event.target instanceof Element ? event.target : root;
    const works = target.matches("input")
      ? name !== "Esc"
      : target.matches("button, a") && /^(Enter|Space)$/.test(name);
    if (works && !captures()) return;

    if (cabinet.use((engine) => engine.key(name, event.code, true))) {
      used.add(event.code);
      event.preventDefault();
    }
  });

  addEventListener("keyup", (event) => {
    if (!used.delete(event.code)) return;
    event.preventDefault(); // or a Space that opened a dialog would press its button
    cabinet.use((engine) => engine.key(nameOf(event), event.code, false));
  });
}
