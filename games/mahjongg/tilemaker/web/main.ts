// The Tile Maker: the markup of body.html wired to a draft, an editor and a picker.

import { make, part, parts, siteRoot } from "../../../../site/web/dom";
import { download, listenForFiles } from "../../../../site/web/files";
import { Draft } from "./draft";
import { Editor, type Tool } from "./editor";
import { suitOf, TileGrid } from "./grid";
import { SetPicker } from "./picker";
import { type Movement, moved } from "./shapes";
import { giveToGame, keepDraft, loadDraft, loadGameSet, watchDraft } from "./storage";
import { labelFor, maxBytes, nameOf, parse, serialise, type TileSet } from "./til";
import { colourName, colours, show } from "./tile";

const main = part(document, "main");
const root = part(main, ".maker");

function say(sentence: string): void {
  part(root, "[data-said]").textContent = sentence;
}

function warn(problem: string): void {
  part(root, "[data-problem]").textContent = problem;
}

/** Does something that may be refused, and if it is says what did not happen and why. */
async function attempt(failure: string, act: () => unknown): Promise<void> {
  warn("");
  try {
    await act();
  } catch (error) {
    warn(`${failure}: ${(error as Error).message}.`);
  }
}

/** Names a key as aria-keyshortcuts does. Shift counts only where it does not choose the character. */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const shifted = shiftKey && /^[a-z]/i.test(key);
  return `${ctrlKey || metaKey ? "Control+" : ""}${shifted ? "Shift+" : ""}${key}`.toUpperCase();
}

class Maker {
  readonly #draft: Draft;
  readonly #editor: Editor;
  readonly #grid: TileGrid;
  readonly #picker: SetPicker;
  readonly #name = part<HTMLInputElement>(root, "[data-name]");
  /** The set as storage last had it. */
  #kept: TileSet;

  constructor(start: TileSet, sets: [string, TileSet][]) {
    this.#kept = start;
    this.#draft = new Draft(start, history.state?.slot ?? 0, () => this.#draftChanged());
    this.#editor = new Editor(part(root, ".editor"), this.#draft, () => this.#show());
    this.#grid = new TileGrid(part(root, ".set .tile-grid"), (slot) => {
      this.#draft.goTo(slot);
      part(root, ".drawing").scrollIntoView({ block: "nearest" }); // on a phone it is far above
    });
    this.#picker = new SetPicker(part(root, "[data-picker]"), this.#draft, say);
    for (const [title, set] of sets) this.#picker.add(title, set);

    this.#makePalette();
    this.#listenToButtons();
    this.#listenToFields();
    this.#listenToShortcuts();
    watchDraft(() => {
      this.#kept = loadDraft() ?? this.#kept;
      this.#draft.replace(this.#kept);
    });
    this.#draftChanged();
    this.#editor.focus();
  }

  #draftChanged(): void {
    const { set, slot } = this.#draft;
    this.#editor.cancel();
    if (set !== this.#kept) attempt("Export your work, since it is not being kept", () => keepDraft(set));
    this.#kept = set;
    if (document.activeElement !== this.#name) this.#name.value = nameOf(set);
    this.#grid.show(set.tiles, slot);
    part(root, "[data-slot]").textContent = `Tile ${slot + 1}`;
    part(root, "[data-suit]").textContent = suitOf(slot);
    part(root, "[data-do=undo]").ariaDisabled = `${!this.#draft.canUndo}`;
    part(root, "[data-do=redo]").ariaDisabled = `${!this.#draft.canRedo}`;
    this.#show();
    if (slot !== history.state?.slot) history.replaceState({ slot }, ""); // which outlasts a reload
  }

  #show(): void {
    const editor = this.#editor;
    editor.show();
    for (const preview of parts<HTMLCanvasElement>(root, ".preview canvas")) show(preview, editor.tile);
    part(root, "[data-position]").textContent = editor.position;
    for (const button of parts(root, "[data-tool]")) button.ariaPressed = `${button.dataset.tool === editor.tool}`;
    parts(root, ".palette button").forEach((button, colour) => {
      button.ariaPressed = `${colour === editor.colour}`;
    });
  }

  #makePalette(): void {
    colours.forEach(([hex], colour) => {
      const key = colour.toString(16).toUpperCase();
      const title = colourName(colour);
      const button = make("button", { type: "button", title, ariaLabel: title, ariaKeyShortcuts: key });
      button.style.background = hex;
      button.addEventListener("click", () => {
        this.#editor.colour = colour;
        this.#show();
      });
      part(root, ".palette").append(button);
    });
  }

  #listenToButtons(): void {
    const draft = this.#draft;
    const commands: Record<string, () => void> = {
      undo: () => draft.undo(),
      redo: () => draft.redo(),
      previous: () => draft.goTo(draft.slot - 1),
      next: () => draft.goTo(draft.slot + 1),
      read: () => this.#picker.open(),
      save: this.#slotChooser(),
      open: this.#filePicker(),
      name: () => this.#name.select(),
      export: () => this.#export(),
      play: () => this.#play(),
    };
    root.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("button, label[data-do]");
      if (!button || button.closest("dialog")) return;
      // After a click, the arrow keys go on moving the cursor.
      if (event.detail > 0) this.#editor.focus();
      const { tool, move, do: command } = button.dataset;
      if (tool) {
        this.#editor.tool = tool as Tool;
        this.#editor.cancel();
        this.#show();
      }
      if (move) draft.put(moved(draft.tile, move as Movement));
      if (command) commands[command]?.();
    });
  }

  #slotChooser(): () => void {
    const draft = this.#draft;
    const dialog = part<HTMLDialogElement>(root, "[data-slots]");
    const grid = new TileGrid(part(dialog, ".tile-grid"), (slot) => {
      const { tile } = draft;
      dialog.close();
      draft.goTo(slot);
      draft.put(tile);
      say(`Saved the tile in slot ${slot + 1}.`);
    });
    return () => {
      grid.show(draft.set.tiles, draft.slot);
      dialog.showModal();
      grid.focus();
    };
  }

  #filePicker(): () => void {
    return listenForFiles(main, {
      extension: ".til",
      maxBytes,
      take: (name, data) => {
        for (const dialog of parts<HTMLDialogElement>(root, "dialog")) dialog.close();
        void attempt(`${name} was not opened`, () => {
          this.#picker.add(name, parse(data));
          this.#picker.open(name);
        });
      },
      fail: warn,
    });
  }

  #listenToFields(): void {
    const draft = this.#draft;
    // A name is kept as it is typed. If it is then refused, the set gets back the one that it had.
    let former = draft.set.label;
    const rename = (): void => {
      let label = former;
      try {
        label = labelFor(this.#name.value);
      } finally {
        if (`${label}` !== `${draft.set.label}`) draft.replace({ ...draft.set, label });
      }
    };
    this.#name.addEventListener("focus", () => {
      former = draft.set.label;
    });
    this.#name.addEventListener("blur", () => {
      this.#name.value = nameOf(draft.set);
    });
    this.#name.addEventListener("input", () => attempt("The name is not changed", rename));
    this.#name.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === "Escape") this.#editor.focus();
    });
    const faceOnly = part<HTMLInputElement>(root, "[data-face-only]");
    faceOnly.addEventListener("change", () => {
      this.#editor.faceOnly = faceOnly.checked;
    });
  }

  /** A short cut presses the button that declares it, while the focus is in the editor. */
  #listenToShortcuts(): void {
    root.addEventListener("keydown", (event) => {
      if (event.altKey || event.target === this.#name || root.querySelector("dialog[open]")) return;
      const button = parts(root, "[aria-keyshortcuts]").find((button) =>
        button.ariaKeyShortcuts?.toUpperCase().split(" ").includes(shortcutOf(event)),
      );
      if (!button) return;
      event.preventDefault();
      button.click();
    });
  }

  #export(): void {
    const { set } = this.#draft;
    const words = nameOf(set)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? ["tiles"];
    const name = `${words.join("-")}.til`;
    download(name, serialise(set));
    say(`Exported ${name}.`);
  }

  #play(): void {
    void attempt("The game did not get the set", async () => {
      await giveToGame(this.#draft.set, main.dataset.module ?? "");
      location.assign(new URL("mahjongg/play/", siteRoot));
    });
  }
}

async function fetchSet(name: string): Promise<TileSet> {
  const response = await fetch(main.dataset[name] ?? "");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return parse(new Uint8Array(await response.arrayBuffer()));
}

async function start(): Promise<void> {
  const [standard, flags, blank, template] = await Promise.all([
    fetchSet("standard"),
    fetchSet("flags"),
    fetchSet("blank"),
    fetchSet("template"),
  ]);
  const own = loadGameSet();
  const sets = Object.entries({ Standard: standard, "World flags": flags, Blank: blank, "Flag template": template });
  if (own) sets.push(["Your set in the game", own]);
  new Maker(loadDraft() ?? own ?? { ...standard, label: labelFor("My tiles") }, sets);
}

start().catch((error: Error) =>
  warn(`The Tile Maker could not start: ${error.message}. Reload the page to try again.`),
);
