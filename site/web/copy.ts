const answerTime = 2000;

/** Copies an element's text, and says so on the button for a moment. */
export async function copyFrom(source: HTMLElement, button: HTMLElement): Promise<void> {
  button.dataset.label ??= button.textContent;
  button.ariaLive = "polite";
  try {
    await navigator.clipboard.writeText(source.textContent.replace(/\n$/, "")); // pasted in a shell, that would run it
    button.textContent = "Copied";
  } catch {
    // There is no clipboard without HTTPS, but the reader can copy a selection.
    getSelection()?.selectAllChildren(source);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), answerTime);
}
