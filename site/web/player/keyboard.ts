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

/** Reports whether a key works a button or slider beside the game, which then keeps it. */
function worksControl({ target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element) || target.closest("dialog")) return false;
  if (target.matches("input")) return /^(Up|Down|Left|Right|Home|End|PageUp|PageDown)$/.test(name);
  return target.matches("button, a") && /^(Enter|Space)$/.test(name);
}

/**
 * Gives the engine the keys that are pressed while the player has the focus, before any dialog sees them.
 * The screen is named by a text that changes whenever something opens, closes or resumes.
 */
export function listenToKeys(root: HTMLElement, cabinet: Cabinet, screen: () => string): void {
  const used = new Set<string>(); // the keys now down that the game took
  const pressedOn = new Map<string, string>(); // the screen on which each of the others went down

  const keyDown = (event: KeyboardEvent): void => {
    const name = nameOf(event);
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (event.repeat || !name || shortcut) cabinet.use((engine) => engine.poke());
    if (!name || shortcut || event.isComposing) return;
    const before = screen();
    if (event.repeat) {
      // The engine does its own repeating, and no repeat carries on into what its key has opened.
      if (name === "Enter" || pressedOn.get(event.code) !== before) event.preventDefault();
      return;
    }
    const kept = worksControl(event, name) && !("inactive" in root.dataset);
    if (!kept && (cabinet.use((engine) => engine.key(name, event.code, true)) || screen() !== before)) {
      used.add(event.code);
      pressedOn.delete(event.code);
      event.preventDefault();
    } else {
      used.delete(event.code); // its last release may have gone to another window
      pressedOn.set(event.code, before);
    }
  };
  root.addEventListener("keydown", keyDown, { capture: true });

  addEventListener("keyup", (event) => {
    if (!used.delete(event.code)) return;
    event.preventDefault(); // or a Space that opened a dialog would press its button
    cabinet.use((engine) => engine.key(nameOf(event), event.code, false));
  });
}
