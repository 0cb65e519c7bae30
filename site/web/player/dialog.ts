import { make, moveFocus, parts } from "../dom";
import type { Prompt, Setting, Table } from "./protocol_gen";

type Input = HTMLInputElement | HTMLSelectElement;

function makeTable({ title, headings, rows, mark }: Table): HTMLElement {
  const table = make("table");
  if (title) table.append(make("caption", {}, title));
  if (headings.length > 0) {
    table.append(make("thead", {}, make("tr", {}, ...headings.map((text) => make(text ? "th" : "td", {}, text)))));
  }
  const makeRow = (row: string[], i: number): HTMLElement =>
    make("tr", { ariaCurrent: i + 1 === mark ? "true" : null }, ...row.map((text) => make("td", {}, text)));
  table.append(make("tbody", {}, ...rows.map(makeRow)));
  return make("div", { className: "sheet", tabIndex: 0 }, table);
}

function makeInput({ name, kind, min, max, choices, default: value }: Setting): Input {
  switch (kind) {
    case "choice":
      return make(
        "select",
        { name },
        ...choices.map((choice) => make("option", { selected: choice === value }, choice)),
      );
    case "toggle":
      return make("input", { name, type: "checkbox", checked: value === "on" });
    case "number":
      return make("input", { name, type: "number", min: `${min}`, max: `${max}`, value });
    case "text":
      return make("input", { name, type: "text", autocomplete: "off", spellcheck: false, value });
  }
}

function readInput(input: Input): string {
  if (input instanceof HTMLInputElement && input.type === "checkbox") return input.checked ? "on" : "off";
  return input.value.normalize();
}

/** Changes a field as a gamepad's left or right does. */
function nudge(input: Element | null, by: number): boolean {
  if (input instanceof HTMLSelectElement)
    input.selectedIndex = (input.selectedIndex + by + input.length) % input.length;
  else if (input instanceof HTMLInputElement && input.type === "number") input.stepUp(by);
  else return false;
  return true;
}

let fieldCount = 0;

/** Shows the engine's prompts over the player, whatever they are about. */
export class Dialog {
  readonly #root: HTMLElement;
  readonly #choose: (button: number, fields: string[]) => void;
  readonly #problem = make("p", { className: "problem", role: "alert" });
  #element: HTMLDialogElement | undefined;
  #prompt: Prompt | null = null;

  constructor(root: HTMLElement, choose: (button: number, fields: string[]) => void) {
    this.#root = root;
    this.#choose = choose;
  }

  get isOpen(): boolean {
    return this.#prompt !== null;
  }

  get captures(): boolean {
    return this.#prompt?.captures ?? false;
  }

  show(prompt: Prompt | null): void {
    const changed = prompt?.serial !== this.#prompt?.serial;
    this.#prompt = prompt;
    this.#problem.textContent = prompt?.problem ?? "";
    if (!changed) return;

    // The focus waits on the player itself, so that removing a dialog does not look like leaving.
    const hadFocus = this.#root.contains(document.activeElement);
    if (hadFocus) this.#root.focus({ preventScroll: true });
    this.#element?.remove();
    for (const covered of parts(this.#root, ":scope > div")) covered.inert = prompt !== null;
    this.#element = prompt ? this.#root.appendChild(this.#make(prompt)) : undefined;

    // On a phone a field brings up the keyboard, which is only welcome where there is nothing to do but type.
    const unasked = matchMedia("(pointer: coarse)").matches && prompt?.fields.length !== 1;
    const first = unasked ? null : this.#element?.querySelector<HTMLElement>("input, select");
    const target = prompt
      ? (first ?? parts(this.#root, ".answers button")[prompt.focus])
      : this.#root.querySelector(".stage");
    // A long table is read from its top, though the focus is on the button below it.
    if (hadFocus && target instanceof HTMLElement) target.focus({ preventScroll: !prompt?.list });
    if (hadFocus && first instanceof HTMLInputElement && first.type === "text") first.select();
  }

  #make(prompt: Prompt): HTMLDialogElement {
    const inputs = prompt.fields.map(makeInput);
    const fields = prompt.fields.map(({ label, help }, i) => {
      const input = Object.assign(inputs[i] as Input, { id: `field:${++fieldCount}` });
      const hint = make("small", { id: `${input.id}:help` }, help);
      input.setAttribute("aria-describedby", hint.id);
      return make("div", { className: "field" }, make("label", { htmlFor: input.id }, label), input, hint);
    });
    const buttons = prompt.buttons.map(({ label, detail }, i) => {
      const onclick = (event: Event): void => {
        event.preventDefault();
        this.#choose(i, inputs.map(readInput));
      };
      const className = i === 0 && !prompt.list ? "primary" : "";
      const details = detail ? [" ", make("small", {}, detail)] : [];
      return make("button", { type: i === 0 ? "submit" : "button", className, onclick }, label, ...details);
    });
    const form = make(
      "form",
      { noValidate: true }, // the engine checks the fields, and says what it wants
      make("h2", {}, prompt.title),
      ...(prompt.text ? [make("p", {}, prompt.text)] : []),
      ...prompt.tables.map(makeTable),
      ...fields,
      this.#problem,
      make("div", { className: prompt.list ? "answers list" : "answers" }, ...buttons),
    );
    form.addEventListener("keydown", (event) => {
      const along = prompt.list ? { ArrowUp: -1, ArrowDown: 1 } : { ArrowLeft: -1, ArrowRight: 1 };
      const by = along[event.key as keyof typeof along];
      if (!by || prompt.captures || !(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      moveFocus(buttons, by);
    });
    return make("dialog", { open: true, ariaLabel: prompt.title }, form);
  }

  /** Works the dialog from a gamepad. */
  steer(key: string): void {
    const focused = document.activeElement;
    const by = key === "PadUp" || key === "PadLeft" ? -1 : 1;
    const sideways = key === "PadLeft" || key === "PadRight";
    if (key === "PadA" && focused instanceof HTMLElement) focused.click();
    else if (key === "PadUp" || key === "PadDown" || (sideways && !nudge(focused, by))) {
      moveFocus(parts(this.#root, "dialog :is(input, select, button)"), by);
    }
  }
}
