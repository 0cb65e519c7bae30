import { make, part } from "../dom";
import { siteStore } from "../server";

/** The log keeps this many commands and answers, which is far more than anybody reads back. */
const mostEntries = 500;

/** A screen reader drops what a live region says just as the focus moves, so that waits this many milliseconds. */
const afterFocus = 400;

/** Play in words: the switch, a log that can be read back, and the command field. */
export class WordsPanel {
  readonly #root: HTMLElement;
  readonly #switch: HTMLElement;
  readonly #log: HTMLElement;
  readonly #field: HTMLInputElement;
  #on = false;
  #unspoken: string[] = [];
  #focused = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#switch = part(root, "[data-words-switch]");
    this.#log = part(root, ".words .log");
    this.#field = part(root, ".words input");
    this.#field.addEventListener("focus", () => (this.#focused = performance.now()));
    this.#set(siteStore.load("words") === "on" && !this.#switch.hidden); // a figure is not played in words
  }

  get on(): boolean {
    return this.#on;
  }

  listen(command: (line: string) => void, switched: () => void): void {
    this.#switch.addEventListener("click", () => {
      this.#set(!this.#on);
      siteStore.store("words", this.#on ? "on" : "");
      switched();
    });
    this.#field.addEventListener("keydown", (event) => {
      const line = this.#field.value;
      if (event.key !== "Enter" || event.isComposing || !line.trim()) return;
      this.#field.value = "";
      this.#append(make("p", { className: "typed" }, line.slice(0, 200)));
      command(line);
    });
  }

  #set(on: boolean): void {
    this.#on = on;
    this.#switch.ariaPressed = `${on}`;
    part(this.#root, ".words").hidden = !on;
  }

  focus(): void {
    this.#field.focus();
  }

  /** Adds an answer to the log, and speaks it. */
  say(lines: string[]): void {
    if (lines.length === 0) return;
    this.#append(...lines.map((line) => make("p", {}, line)));
    this.#unspoken.push(...lines);
    setTimeout(() => this.#speak());
  }

  /** The log is not the live region, or a screen reader would read each command back. */
  #speak(): void {
    const wait = this.#focused + afterFocus - performance.now();
    if (wait > 0) {
      setTimeout(() => this.#speak(), wait);
      return;
    }
    const text = this.#unspoken.splice(0).join(" ");
    if (!text || !this.#root.contains(document.activeElement)) return; // somebody may be reading the manual
    const said = part(this.#root, "[data-said]");
    // A screen reader skips a text that is the same as the last one.
    said.replaceChildren(make("span", {}, said.textContent === text ? `${text}\u00a0` : text));
  }

  #append(...entries: HTMLElement[]): void {
    const log = this.#log;
    log.append(...entries);
    while (log.childElementCount > mostEntries) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}
