// Full-text search over the search.json that build/search.go writes.

interface Page {
  url: string;
  title: string;
  sections: { id: string; heading: string; text: string }[];
}

export interface Entry {
  href: string;
  label: string;
  text: string;
  foldedLabel: string;
  foldedText: string;
}

const snippetLength = 170;

/** Drops case and accents, keeping the length so that places in the result are places in the text. */
export function fold(text: string): string {
  return text.replace(/[A-Z]+|[^\0-\x7f]/g, (letters) =>
    letters.normalize("NFD").toLowerCase().slice(0, letters.length),
  );
}

export function entriesOf(pages: Page[], root: URL): Entry[] {
  return pages.flatMap(({ url, title, sections }) =>
    sections.map(({ id, heading, text }) => {
      const label = heading ? `${title} › ${heading}` : title;
      const href = new URL(id ? `${url}#${id}` : url, root).href;
      return { href, label, text, foldedLabel: fold(label), foldedText: fold(text) };
    }),
  );
}

export function wordsOf(query: string): string[] {
  return fold(query.normalize()).split(/\s+/).filter(Boolean);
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

/** Returns the entries that have every word, best first. */
export function rank(entries: Entry[], words: string[]): Entry[] {
  const found = entries.map((entry) => ({ entry, score: score(entry, words) })).filter(({ score }) => score > 0);
  return found.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

export function snippet({ text, foldedText }: Entry, words: string[]): string {
  const found = [words.join(" "), ...words].map((word) => foldedText.indexOf(word)).find((at) => at >= 0) ?? 0;
  const lead = Math.max(found - snippetLength / 3, 0);
  const start = lead > 0 ? Math.min(text.indexOf(" ", lead) + 1 || found, found) : 0;
  const space = text.indexOf(" ", start + snippetLength);
  const end = Math.min(space < 0 ? text.length : space, start + 2 * snippetLength);
  return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}
