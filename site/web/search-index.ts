// Full-text search over the search.json that build/search.go writes.
//
// A word of the query matches its own forms in full. It also matches, for less, its synonyms, the words that
// begin with it or hold it, and if the site has no such word, those a slip away. Sections are ranked by BM25,
// with more for a heading, for the page's title or address, for the query's words side by side, and for a
// heading that says nothing but what was asked.

import { fillers, stem, synonymsOf, type Word, withinSlips, wordsIn } from "./search-words";

export interface Page {
  url: string;
  title: string;
  sections: { id: string; heading: string; text: string }[];
}

export interface Entry {
  href: string;
  label: string;
  text: string;
  /** The stems of the page's address and title, the heading and the text, in order. */
  stems: Record<"address" | "title" | "heading" | "text", string[]>;
}

/** How well each stem of the site answers one word of a query, up to 1. */
type Matches = Map<string, number>;

export interface Results {
  /** The best comes first. */
  entries: Entry[];
  /** Returns the words of a text that answer the query. */
  matchesIn(text: string): Word[];
}

const quality = { beginning: 0.8, slip: 0.6, synonym: 0.5, longer: 0.25, inside: 0.1 };
const weight = { heading: 2.2, title: 1.6, pair: 0.5, wholeHeading: 1.5 };
const bm25 = { saturation: 1.2, byLength: 0.5 };
const snippetLength = 170;

/** Stands among stems for punctuation, across which two words are no pair. */
const pause = "";

const keywords = (words: string[]): string[] => words.filter((word) => word !== pause && !fillers.has(word));

/** Returns the stems that head an entry. A page's opening is headed by its title. */
const nameOf = ({ stems }: Entry): string[] => (stems.heading.length ? stems.heading : stems.title);

/** Returns the share of an entry's heading that the query asks for, from 0 to 1. */
function askedShare(entry: Entry, terms: Matches[]): number {
  const named = keywords(nameOf(entry));
  const asked = named.map((key) => Math.max(0, ...terms.map((matches) => matches.get(key) ?? 0)));
  // A heading need not repeat the words that its page's title has.
  const { heading, title } = entry.stems;
  const needed = heading.length ? terms.filter((matches) => !title.some((key) => matches.get(key) === 1)) : terms;
  return asked.reduce((sum, found) => sum + found, 0) / Math.max(named.length, needed.length, 1);
}

function hasRun(stems: string[], run: string[]): boolean {
  return stems.some((_, at) => run.every((word, i) => stems[at + i] === word));
}

export class Index {
  readonly entries: Entry[];
  /** Every word of the site, with its stem. */
  private readonly vocabulary = new Map<string, string>();
  /** The entries that have each stem. */
  private readonly holders = new Map<string, Set<Entry>>();
  private readonly usualLength: number;

  constructor(pages: Page[], root: URL) {
    this.entries = pages.flatMap(({ url, title, sections }) =>
      sections.map(({ id, heading, text }) => ({
        href: new URL(id ? `${url}#${id}` : url, root).href,
        label: heading ? `${title} › ${heading}` : title,
        text,
        stems: {
          address: this.learn(url),
          title: this.learn(title),
          heading: this.learn(heading),
          text: this.learn(text),
        },
      })),
    );
    for (const entry of this.entries) {
      for (const word of Object.values(entry.stems).flat()) {
        this.holders.set(word, (this.holders.get(word) ?? new Set<Entry>()).add(entry));
      }
    }
    this.usualLength = this.entries.reduce((sum, { stems }) => sum + stems.text.length, 1) / this.entries.length;
  }

  private learn(text: string): string[] {
    return wordsIn(text).flatMap(({ text: word, end }) => {
      const known = this.vocabulary.get(word) ?? stem(word);
      this.vocabulary.set(word, known);
      return /[,.;:!?]/.test(text.charAt(end)) ? [known, pause] : known;
    });
  }

  private match(word: string): Matches {
    const own = stem(word);
    const known = this.holders.has(own);
    const synonyms = synonymsOf(own);
    const slips = known || synonyms.length || /\d/.test(word) ? 0 : Math.min(Math.floor(word.length / 4), 2);
    const matches: Matches = new Map();
    for (const [other, key] of this.vocabulary) {
      let found = 0;
      if (key === own) found = 1;
      else if (synonyms.includes(key)) found = quality.synonym;
      else if (other.startsWith(word)) found = known ? quality.longer : quality.beginning;
      else if (withinSlips(word, other, slips)) found = quality.slip;
      else if (word.length > 3 && other.includes(word)) found = quality.inside;
      if (found > (matches.get(key) ?? 0)) matches.set(key, found);
    }
    return matches;
  }

  /** Scores the entries that answer one word. */
  private score(matches: Matches): Map<Entry, number> {
    const best = Math.max(0, ...new Set(matches.values()));
    const holding = (least: number): Set<Entry> =>
      new Set([...matches].flatMap(([key, found]) => (found < least ? [] : [...(this.holders.get(key) ?? [])])));
    const rarity = Math.log(1 + this.entries.length / holding(best).size);
    const sum = (stems: string[]): number => stems.reduce((total, key) => total + (matches.get(key) ?? 0), 0);
    const scores = new Map<Entry, number>();
    for (const entry of holding(0)) {
      const { address, title, text } = entry.stems;
      const count = sum(text);
      const length = 1 - bm25.byLength + (bm25.byLength * text.length) / this.usualLength;
      const inText = (count * (bm25.saturation + 1)) / (count + bm25.saturation * length);
      // A short heading is more about each of its words.
      const named = nameOf(entry);
      const inHeading = Math.min(sum(named), 1) / Math.sqrt(keywords(named).length || 1);
      // Within a page, its title's words tell no section from another.
      const inTitle = Math.min(Math.max(sum(title), sum(address)), 1);
      const own = weight.heading * inHeading + inText;
      scores.set(entry, rarity * (weight.title * inTitle + own * (1 - 0.85 * inTitle)));
    }
    return scores;
  }

  search(typed: string): Results {
    const query = typed.normalize();
    const spell = (text: string): string[] => wordsIn(text).map((word) => word.text);
    const all = spell(query);
    const words = [...new Set(keywords(all).length ? keywords(all) : all)];
    const terms = words.map((word) => this.match(word));

    const found = new Map<Entry, { score: number; words: number }>();
    for (const matches of terms) {
      for (const [entry, score] of this.score(matches)) {
        const before = found.get(entry) ?? { score: 0, words: 0 };
        found.set(entry, { score: before.score + score, words: before.words + 1 });
      }
    }
    // Of a word or two, all are meant. A longer question has some that the answer can do without.
    const most = [...found.values()].reduce((most, { words }) => Math.max(most, words), 0);
    const least = words.length > 2 ? Math.max(most - 1, 1) : most;
    let kept = [...found].filter(([, { words }]) => words >= least);

    const phrases = Array.from(query.matchAll(/["“„«]([^"“”»]+)["”“»]/g), ([, phrase = ""]) => spell(phrase).map(stem));
    const quoted = kept.filter(([{ stems }]) =>
      phrases.every((phrase) =>
        Object.values(stems).some((field) =>
          hasRun(
            field.filter((word) => word !== pause),
            phrase,
          ),
        ),
      ),
    );
    if (quoted.length) kept = quoted;

    const pairs = words.slice(1).map((_, i) => words.slice(i, i + 2).map(stem));
    const ranked = kept.map(([entry, { score, words }]) => {
      const together =
        pairs.filter((pair) => hasRun(entry.stems.text, pair) || hasRun(entry.stems.heading, pair)).length /
        Math.max(pairs.length, 1);
      const bonus = weight.pair * together + weight.wholeHeading * askedShare(entry, terms) ** 2;
      return { entry, score: score * words * (1 + bonus) };
    });
    return {
      entries: ranked.sort((a, b) => b.score - a.score).map(({ entry }) => entry),
      matchesIn: (text) => wordsIn(text).filter((word) => terms.some((matches) => matches.has(stem(word.text)))),
    };
  }
}

/** Returns the stretch of a text that has the most different matches. */
export function snippet(text: string, matches: Word[]): string {
  const variety = matches.slice(0, 50).map(({ start }, i) => {
    const near = matches.slice(i, i + 20).filter(({ end }) => end < start + (2 * snippetLength) / 3);
    return new Set(near.map((word) => stem(word.text))).size;
  });
  const found = matches[variety.indexOf(Math.max(...variety))]?.start ?? 0;
  const lead = Math.max(found - snippetLength / 3, 0);
  const start = lead > 0 ? Math.min(text.indexOf(" ", lead) + 1 || found, found) : 0;
  const space = text.indexOf(" ", start + snippetLength);
  const end = Math.min(space < 0 ? text.length : space, start + 2 * snippetLength);
  return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}
