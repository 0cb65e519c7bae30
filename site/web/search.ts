// Full-text search over the search.json that build/search.go writes.

import { make, moveFocus, parts, siteRoot } from "./dom";

interface Page {
  url: string;
  title: string;
  sections: { id: string; heading: string; text: string }[];
}

interface Entry {
  href: string;
  label: string;
  text: string;
  foldedLabel: string;
  foldedText: string;
}

const mostResults = 30;
const snippetLength = 170;

/** Drops case and accents, keeping the length so that places in the result are places in the text. */
function fold(text: string): string {
  return text.replace(/[A-Z]+|[^\0-\x7f]/g, (letters) =>
    letters.normalize("NFD").toLowerCase().slice(0, letters.length),
  );
}

async function fetchEntries(): Promise<Entry[]> {
  const response = await fetch(new URL("search.json", siteRoot));
  const pages: Page[] = await response.json();
  return pages.flatMap(({ url, title, sections }) =>
    sections.map(({ id, heading, text }) => {
      const label = heading ? `${title} › ${heading}` : title;
      const href = new URL(id ? `${url}#${id}` : url, siteRoot).href;
      return { href, label, text, foldedLabel: fold(label), foldedText: fold(text) };
    }),
  );
}

/** Counts a word's occurrences. Within another word it counts for less. */
function weigh(text: string, word: string): number {
  let weight = 0;
  for (let at = text.indexOf(word); at >= 0 && weight < 8; at = text.indexOf(word, at + word.length)) {
    weight += /[\p{L}\p{N}]/u.test(text.charAt(at - 1)) ? 0.1 : 1;
  }
  return weight;
}

/** Scores an entry, which must have every word. Headings and the whole phrase count most. */
function score(entry: Entry, words: string[]): number {
  let total = words.length > 1 && entry.foldedText.includes(words.join(" ")) ? 6 : 0;
  for (const word of words) {
    const weight = 8 * weigh(entry.foldedLabel, word) + Math.sqrt(weigh(entry.foldedText, word));
    if (weight === 0) return 0;
    total += weight;
  }
  return total;
}

function highlight(text: string, words: string[]): (Node | string)[] {
  const folded = fold(text);
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (let at = 0; at < text.length; at++) {
    const word = words.find((word) => folded.startsWith(word, at));
    if (!word || at < done) continue;
    pieces.push(text.slice(done, at), make("mark", {}, text.slice(at, at + word.length)));
    done = at + word.length;
  }
  return [...pieces, text.slice(done)];
}

function snippet({ text, foldedText }: Entry, words: string[]): string {
  const found = [words.join(" "), ...words].map((word) => foldedText.indexOf(word)).find((at) => at >= 0) ?? 0;
  const lead = Math.max(found - snippetLength / 3, 0);
  const start = lead > 0 ? Math.min(text.indexOf(" ", lead) + 1 || found, found) : 0;
  const space = text.indexOf(" ", start + snippetLength);
  const end = Math.min(space < 0 ? text.length : space, start + 2 * snippetLength);
  return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

const input = make("input", { type: "search", ariaLabel: "Search the manuals", placeholder: "Search the manuals" });
const tally = make("p", { role: "status" });
const list = make("ol");
const close: HTMLElement = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
const form = make("form", { role: "search" }, input, close);
const dialog: HTMLDialogElement = make("dialog", { className: "search", ariaLabel: "Search" }, form, tally, list);
let entries: Promise<Entry[]> | undefined;

async function showResults(): Promise<void> {
  let all: Entry[];
  try {
    entries ??= fetchEntries();
    all = await entries;
  } catch {
    entries = undefined;
    tally.textContent = "The manuals could not be fetched. Check the connection, and type again.";
    return;
  }
  const words = fold(input.value.normalize()).split(/\s+/).filter(Boolean);
  const found = all.map((entry) => ({ entry, score: score(entry, words) })).filter(({ score }) => score > 0);
  found.sort((a, b) => b.score - a.score);
  list.replaceChildren(
    ...found.slice(0, mostResults).map(({ entry }) => {
      const label = make("strong", {}, ...highlight(entry.label, words));
      return make("li", {}, make("a", { href: entry.href }, label, ...highlight(snippet(entry, words), words)));
    }),
  );
  const count = found.length === 1 ? "1 section" : `${found.length || "No"} sections`;
  tally.textContent = words.length ? `${count} found.` : "Type a word or two.";
}

input.addEventListener("input", showResults);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  list.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dialog.close(); // a search field would take it to clear itself
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  moveFocus([input, ...parts(list, "a")], event.key === "ArrowDown" ? 1 : -1);
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
});
document.body.append(dialog);

export function openSearch(): void {
  if (!dialog.open) dialog.showModal();
  input.select();
  void showResults();
}
