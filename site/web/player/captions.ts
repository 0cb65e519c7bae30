import { make, part } from "../dom";
import type { Status } from "./protocol_gen";

/** Says what to do next, where the picture may not. */
function caption({ phase, showing, mark, caption: watched, figure }: Status, touch: boolean): string {
  if (figure) return "";
  if (showing === "DEMO") return touch ? "A demo. Tap to leave it." : "A demo. Click or press Esc to leave it.";
  if (watched) return watched;
  if (phase === "over" && mark.kind === "race") return "Press Play for the standings.";
  if (phase === "over") return `${mark.why} ${touch ? "Tap the Play button" : "Press Enter"} to play again.`;
  return "";
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The words around and over the picture: whether the game counts, how to go on, and a first start's lines. */
export class Captions {
  readonly #root: HTMLElement;
  readonly #mark: HTMLElement;

  constructor(root: HTMLElement, focusGame: () => void, closeIntro: () => void) {
    this.#root = root;
    const mark = part(root, ".ranking");
    this.#mark = mark;
    const intro = part(root, ".intro");
    intro.addEventListener("click", () => {
      closeIntro();
      intro.replaceChildren();
      focusGame();
    });
    let expanded = false;
    const expand = (wanted: boolean): void => {
      expanded = wanted;
      mark.ariaExpanded = `${wanted}`;
    };
    expand(false);
    mark.addEventListener("click", (event) => {
      expand(!expanded);
      if (event.detail > 0) focusGame();
    });
    for (const type of ["pointerdown", "keydown"]) {
      root.addEventListener(type, ({ target }) => {
        if (target !== mark) expand(false);
      });
    }
  }

  show(status: Status, touch: boolean): void {
    const root = this.#root;
    const word = status.mark.kind || status.showing.toLowerCase();
    const why = status.mark.why || "You are watching. The menu leads back to your own game.";
    write(this.#mark, word);
    Object.assign(this.#mark, { hidden: !word, title: why });
    this.#mark.dataset.kind = word;
    write(part(root, ".why"), why);
    write(part(root, ".paused small"), `${touch ? "Tap" : "Click or press Enter"} to go on.\n${status.mark.why}`);
    write(part(root, ".caption"), caption(status, touch));

    const intro = part(root, ".intro");
    const lines = status.intro.filter(Boolean);
    // The lines stay until they are tapped or play stops, because the board would move when their row went.
    if (lines.length === 0 && status.phase === "playing") return;
    if (intro.textContent !== lines.join("")) intro.replaceChildren(...lines.map((line) => make("p", {}, line)));
  }
}
