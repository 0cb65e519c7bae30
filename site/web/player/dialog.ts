import { make, moveFocus, part, parts } from "../dom";
import { nudge } from "./fields";
import { type Answers, makeForm } from "./form";
import type { Page, Prompt } from "./protocol_gen";

const resultPage: Page = "result";
const reviewPage: Page = "review";

/** Reports whether a dialog has a button that destroys something, or is a bare question, whose Yes may. */
function asks({ buttons, list, fields, tables }: Prompt): boolean {
  return buttons.some(({ warning }) => warning) || (!list && fields.length + tables.length === 0);
}

/** How far, in CSS pixels, one finger's taps on a spot may stray. */
const stray = 16;

/** Moves a form up or down, so that somebody who goes on tapping one spot presses none of its buttons. */
function keepClear(form: HTMLElement, { clientX: x, clientY: y }: PointerEvent): void {
  const underFinger = (button: Element): boolean => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return x > left - stray && x < right + stray && y > top - stray && y < bottom + stray;
  };
  for (const margins of ["", "0 auto", "auto 0"]) {
    form.style.marginBlock = margins;
    if (!parts(form, "button").some(underFinger)) return;
  }
}

/** Makes the result card's Close a cross in its corner, which leaves the card lower. */
function moveToCorner(close: HTMLElement | undefined): void {
  if (close) Object.assign(close, { className: "close", ariaLabel: close.textContent, textContent: "×" });
}

/**
 * Has a screen reader say a dialog's title and text with the control that first takes the focus.
 * Orca otherwise says nothing of a dialog that replaces another, and only the name of a new one.
 */
function describe(control: HTMLElement, dialog: HTMLElement): void {
  const own = control.getAttribute("aria-describedby") ?? "";
  const texts = parts(dialog, "h2, .content > p");
  for (const [i, text] of texts.entries()) text.id = `dialog:${i}`;
  control.setAttribute("aria-describedby", [...texts.map(({ id }) => id), own].join(" "));
  control.addEventListener("blur", () => control.setAttribute("aria-describedby", own), { once: true });
}

/** Shows the engine's prompts over the player, whatever they are about. */
export class Dialog {
  readonly #root: HTMLElement;
  readonly #answers: Answers;
  readonly #problem = make("p", { className: "problem", role: "alert" });
  #element: HTMLDialogElement | undefined;
  #buttons: HTMLElement[] = [];
  #prompt: Prompt | null = null;
  #inactive = false;
  #lastTap: PointerEvent | undefined;

  constructor(root: HTMLElement, answers: Answers) {
    this.#root = root;
    this.#answers = answers;
    root.addEventListener("pointerdown", (event) => (this.#lastTap = event), { capture: true });
  }

  get isOpen(): boolean {
    return this.#prompt !== null;
  }

  /** An inactive dialog is inert: no key, tap, paste or dictation reaches it. */
  show(prompt: Prompt | null, inactive: boolean): void {
    const replaced = prompt?.serial !== this.#prompt?.serial;
    const toggled = prompt !== null && inactive !== this.#inactive;
    const renewed = prompt !== null && prompt.id !== "" && prompt.id === this.#prompt?.id;
    this.#prompt = prompt;
    this.#inactive = inactive;
    this.#showProblem(prompt?.problem ?? "");
    if (!replaced && !toggled) return;

    // The focus waits on the player itself, so that removing a dialog does not look like leaving.
    const hadFocus = this.#root.contains(document.activeElement);
    const fieldInUse = document.activeElement?.closest(".field :is(input, select)")?.getAttribute("name");
    const scrolled = this.#element?.querySelector(".content")?.scrollTop ?? 0;
    if (hadFocus) this.#root.focus({ preventScroll: true });
    if (replaced) this.#replace(prompt);
    if (this.#element) part(this.#element, "form").inert = inactive;
    if (renewed && this.#element) {
      part(this.#element, ".content").scrollTop = scrolled;
      if (prompt.live && hadFocus) this.#field(fieldInUse ?? "")?.focus({ preventScroll: true });
    }
    if (hadFocus) this.focus();
    // A review's card lies below the game, which in a manual may be below the window.
    if (hadFocus && prompt?.id === reviewPage) this.#element?.scrollIntoView({ block: "nearest" });
  }

  #replace(prompt: Prompt | null): void {
    this.#element?.remove();
    this.#element = undefined;
    const isReview = prompt?.id === reviewPage;
    const isResult = isReview || prompt?.id === resultPage;
    for (const covered of parts(this.#root, ":scope > div:not(.alert)")) {
      covered.inert = prompt !== null && !(isResult && covered.matches(".toolbar"));
    }
    if (!prompt) return;
    const form = makeForm(prompt, this.#problem, this.#answers);
    const className = isReview ? "result review" : isResult ? "result" : asks(prompt) ? "asks" : "";
    if (isResult) moveToCorner(form.buttons.at(-1));
    this.#buttons = form.buttons;
    this.#element = make("dialog", { open: true, ariaLabel: prompt.title, className }, form.element);
    this.#root.append(this.#element);
    if (this.#lastTap && className === "asks") keepClear(form.element, this.#lastTap);
  }

  /** Returns the input that stands for a field. Of a row of radio buttons, that is the one that is on. */
  #field(name: string): HTMLElement | undefined {
    const inputs = parts<HTMLInputElement>(this.#root, "dialog :is(input, select)").filter((e) => e.name === name);
    return inputs.find((input) => input.checked) ?? inputs[0];
  }

  /** Puts the focus where keys should go: in the dialog, or with none on the stage. */
  focus(): void {
    const prompt = this.#prompt;
    if (prompt && !this.#inactive && this.#element?.contains(document.activeElement)) return;
    // On a phone a field brings up the keyboard, which is only welcome where there is nothing to do but type.
    const unasked = matchMedia("(pointer: coarse)").matches && prompt?.fields.length !== 1;
    const field = unasked ? null : this.#field(prompt?.fields[0]?.name ?? "");
    const inDialog = this.#inactive ? undefined : (field ?? this.#buttons[prompt?.focus ?? 0]);
    const target = prompt ? (inDialog ?? this.#root) : part(this.#root, ".stage");
    if (inDialog && this.#element) describe(inDialog, this.#element);
    target.focus({ preventScroll: !prompt?.list });
    if (target instanceof HTMLInputElement && target.type === "text") target.select();
  }

  #showProblem(problem: string): void {
    if (problem === this.#problem.textContent) return;
    this.#problem.textContent = problem;
    if (problem) requestAnimationFrame(() => this.#problem.scrollIntoView({ block: "nearest" }));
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
