const answerTime = 2000;

/**
 * Copies a link that may still be in the making, and returns what to tell the player. Call it with no await
 * since the click, because Safari allows a write to the clipboard only inside the gesture.
 */
export async function copyLink(link: Promise<string>, copied: string): Promise<string> {
  try {
    const text = link.then((url) => new Blob([url], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return copied;
  } catch {
    return copyByHand(await link);
  }
}

export const copyByHand = (link: string): string =>
  `This browser will not copy it for you. Select it and copy it:\n\n${link}`;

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
