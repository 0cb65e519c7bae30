// Words as the search compares them. The word forms and filler words are those of English.

/** Drops case and accents, keeping the length so that places in the result are places in the text. */
export function fold(text: string): string {
  return text.replace(/[A-Z]+|[^\0-\x7f]/g, (letters) =>
    letters.normalize("NFD").toLowerCase().slice(0, letters.length),
  );
}

/** Scripts without spaces are taken a character at a time. Names such as C++ and F# keep their signs. */
const wordPattern =
  /\b[a-z](?:\+\+|#(?!\w))|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}]|\b['’ʼ‘](?=[a-z]))+/gu;

export interface Word {
  /** Folded, and without an apostrophe or a possessive's ending. */
  text: string;
  start: number;
  end: number;
}

export function wordsIn(text: string): Word[] {
  return Array.from(fold(text).matchAll(wordPattern), ({ 0: word, index }) => ({
    text: word.replace(/['’ʼ‘](s$)?/g, "") || word,
    start: index,
    end: index + word.length,
  }));
}

export const fillers = new Set(
  `a about am an and any are as at be been but by can cant could did do does doesnt dont for from get had happen happens
  has have how i if im in into is isnt it its many me mean means much my of on or please should so than that the their
  them then there these they this to use was we were what when where which who why will with work works would you your`.split(
    /\s+/,
  ),
);

/** Maps each later word of a group to the group's first. */
const irregular = new Map(
  `win won, lose lost, man men, draw drawn drew, make made, write wrote written, keep kept, stand stood, find found,
  catch caught, choose chose chosen, hide hidden, send sent, take took taken, begin began begun, life lives`
    .split(",")
    .map((group) => group.trim().split(" "))
    .flatMap(([base = "", ...forms]) => forms.map((form) => [form, base] as const)),
);

/** Returns what the forms of a word have in common, which need not be a word. */
export function stem(word: string): string {
  const base = (irregular.get(word) ?? word)
    .replace(/(?<=..)i(es|ed)$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=....)ly$/, "")
    .replace(/(?<=[aeiouy].*)(ing|(?<!e)ed)$/, (ending, _, at: number) => (at < 3 ? ending : ""));
  return base.length < 4 ? base : base.replace(/e$|(?<=([bdgmnprt]))\1$/, "").replace(/our$/, "or");
}

/** Groups of everyday words, of which a reader may type one where the author wrote another. */
const synonyms =
  `strategy tactics tips advice, lesson tutorial, delete remove erase, turn rotate, sound audio music mute,
  phone mobile, settings options preferences, begin start, quit leave, restore recover, move transfer, store keep`
    .split(",")
    .map((group) => group.trim().split(" ").map(stem));

/** Returns the stems that mean much the same as a stem. */
export const synonymsOf = (key: string): string[] => synonyms.find((group) => group.includes(key)) ?? [];

/** Reports whether at most so many letters added, dropped, changed or swapped make one word the other. */
export function withinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (i: number, j: number): boolean => withinSlips(a.slice(same + i), b.slice(same + j), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}
