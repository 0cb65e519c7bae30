import type { Runner } from "./runner";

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

/** Reports whether a key works a button or slider beside the game, which then keeps it. */
function worksControl({ target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element) || target.closest("dialog")) return false;
  if (target.matches("input")) return /^(Up|Down|Left|Right|Home|End|PageUp|PageDown)$/.test(name);
  return target.matches("button, a") && /^(Enter|Space)$/.test(name);
}

/** Reports the keys that are pressed in the player to the engine, before any dialog sees them, and obeys its answer. */
export function listenToKeys(root: HTMLElement, runner: Runner): void {
  const used = new Set<string>(); // the keys now down that the game took

  const keyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof Element && event.target.closest(".words")) return; // typing is never a game's key
    const name = nameOf(event);
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!name || shortcut || event.isComposing) {
      runner.use((engine) => engine.pageKey("", event.code));
      return;
    }
    if (event.repeat) {
      if (runner.use((engine) => engine.keyRepeat(name, event.code))) event.preventDefault();
      return;
    }
    const taken = runner.use((engine) =>
      worksControl(event, name) ? engine.pageKey(name, event.code) : engine.key(name, event.code, true),
    );
    if (taken) {
      used.add(event.code);
      event.preventDefault();
    } else {
      used.delete(event.code); // its last release may have gone to another window
    }
  };
  root.addEventListener("keydown", keyDown, { capture: true });

  addEventListener("keyup", (event) => {
    if (!used.delete(event.code)) return;
    event.preventDefault(); // or a Space that opened a dialog would press its button
    runner.use((engine) => engine.key(nameOf(event), event.code, false));
  });
}
