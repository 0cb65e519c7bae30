// The .til format, and the text that storage keeps it as. The Go package games/mahjongg/tile is the other end,
// and the cases in its testdata/codec.json hold both.

import { size, type Tile } from "./tile";

export const count = 42;
export const maxBytes = 64 * 1024;
const tileBytes = (size * size) / 2;
const setBytes = count * tileBytes;
const nameBytes = 21;
/** A file that came by modem may be padded to a multiple of this. */
const modemBlock = 128;

/** All that is in a file, so that one which is not edited is written back as it came. */
export interface TileSet {
  /** The name's bytes, which lie over the first tile's top edge. */
  readonly label: readonly number[];
  readonly tiles: readonly Tile[];
  /** Whatever follows the 42nd tile: Ctrl-Z, padding or spare tiles. */
  readonly ending: Uint8Array;
}

/** Code page 437, with a space for each control code. */
const codePage = [
  ...Array.from({ length: 128 }, (_, code) => (code < 32 || code === 127 ? " " : String.fromCharCode(code))),
  ..."ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»",
  ..."░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
  ..."αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0",
];

export function nameOf(set: TileSet): string {
  return set.label
    .map((code) => codePage[code])
    .join("")
    .replace(/^ +| +$/g, "");
}

export function labelFor(name: string): number[] {
  // Phones turn quotation marks into curly ones as they are typed.
  const plain = name.normalize().trim().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const label = [...plain].map((letter) => {
    const code = codePage.indexOf(letter, 32);
    if (code < 0) throw new Error(`a .til file has no way to write ${letter}`);
    return code;
  });
  if (label.length > nameBytes) throw new Error(`a name has at most ${nameBytes} characters`);
  return label;
}

/** The first bytes are a name if only NUL follows their first NUL, and otherwise pixels. */
function labelIn(file: Uint8Array): number[] {
  const start = [...file.subarray(0, nameBytes)];
  const label = start.slice(0, [...start, 0].indexOf(0));
  return start.slice(label.length).some(Boolean) ? [] : label;
}

/** The files that are most often mistaken for a tile set, by how they begin. */
const signatures = Object.entries({
  "PK\x03\x04": "a ZIP archive",
  "\x1f\x8b\x08": "a gzip archive",
  "\x89PNG\r\n": "a PNG picture",
  "\xff\xd8\xff": "a JPEG picture",
  GIF87a: "a GIF picture",
  GIF89a: "a GIF picture",
  BM: "a BMP picture",
  "%PDF-": "a PDF document",
  MZ: "a program",
});

function foreignKind(file: Uint8Array): string | undefined {
  const start = String.fromCharCode(...file.subarray(0, 8));
  // Two letters may as well begin a set's name, such as "BMX bikes".
  const named = file.length >= nameBytes && labelIn(file).length > 0;
  const known = signatures.find(([signature]) => start.startsWith(signature) && !(signature.length === 2 && named));
  return known?.[1] ?? (!file.includes(0) && file.includes(10) ? "text" : undefined);
}

function unpack(bytes: Uint8Array): Tile[] {
  const pixels = Uint8Array.from([...bytes].flatMap((pair) => [pair >> 4, pair & 15]));
  return Array.from({ length: Math.floor(bytes.length / tileBytes) }, (_, i) =>
    pixels.slice(i * size * size, (i + 1) * size * size),
  );
}

/** Reads a set, or a template, which has a single tile. */
export function parse(file: Uint8Array): TileSet {
  const kind = foreignKind(file);
  if (kind) throw new Error(`this is ${kind}, not a .til tile set`);
  if (file.length === 0) throw new Error("the file is empty");
  if (file.length > maxBytes) throw new Error("the file is over 64 kB, the limit for a tile set");
  const isTemplate = file.length >= tileBytes && file.length < tileBytes + modemBlock;
  if (file.length < setBytes && !isTemplate) {
    throw new Error(
      `the file is cut short or is not a tile set: it has ${file.length} bytes, and ${count} tiles take ${setBytes}`,
    );
  }
  const label = labelIn(file);
  return { label, tiles: unpack(file.slice(0, setBytes).fill(0, 0, label.length)), ending: file.slice(setBytes) };
}

/** Returns the tiles that some files have after the 42nd. */
export const spareTiles = (set: TileSet): Tile[] => unpack(set.ending);

export function serialise({ label, tiles, ending }: TileSet): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(tiles.length * tileBytes + ending.length);
  tiles.forEach((tile, n) => {
    for (let i = 0; i < tileBytes; i++) file[n * tileBytes + i] = ((tile[2 * i] ?? 0) << 4) | (tile[2 * i + 1] ?? 0);
  });
  file.set(ending, tiles.length * tileBytes);
  if (label.length > 0) file.fill(0, 0, nameBytes).set(label);
  else if (labelIn(file).length > 0) file[0] = 0; // two transparent pixels, which would be taken for a name's start
  return file;
}

const storedHeader = "arcade tiles 1";

export function encode(set: TileSet): string {
  const digits = Array.from(serialise(set), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return `${storedHeader}\n${digits.replace(/.{1,40}/g, "$&\n")}`;
}

/** Reports whether a stored text is in a later version of the format. */
export const isNewer = (text: string): boolean => /^arcade tiles (?!1\s)\d/.test(text);

/** Reads what encode wrote, or returns undefined. */
export function decode(text: string): TileSet | undefined {
  const [header, ...rows] = text.split("\n");
  const digits = rows.join("").replace(/[ \r]/g, "");
  if (
    header?.trim() !== storedHeader ||
    /[^0-9a-f]/.test(digits) ||
    digits.length % 2 ||
    digits.length < 2 * setBytes
  ) {
    return undefined;
  }
  try {
    return parse(Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)));
  } catch {
    return undefined;
  }
}
