// A cursor over the lines in some bytes. They end in LF, CRLF or CR, but the last may just end.
export const LF = 0x0a;
export const CR = 0x0d;

export const LINE_TOO_LONG = 'this line is longer than the limit of 32 MiB';
/** A lone surrogate, which no valid UTF-8 decodes to. */
const NOT_A_CHARACTER = '\udfff';
const LONE_SURROGATE = /\udfff/u;

let decoder: TextDecoder | undefined;

export class Lines {
  /** Where the next line starts. */
  at = 0;
  /** The number of the line taken last, counted from 1. */
  number = 0;

  /** `bytes` may be replaced by a longer text that starts with them. */
  constructor(public bytes: Uint8Array) {}

  get areLeft(): boolean {
    return this.at < this.bytes.length;
  }

  /** The next line's length in bytes. */
  peekLength(): number {
    const { bytes } = this;
    let end = this.at;
    while (end < bytes.length && !isLineEnd(bytes[end])) end++;
    return end - this.at;
  }

  /** The one or two bytes of the line end at `end`, the first in the lowest bits. It is 0 if there is none. */
  endingAt(end: number): number {
    const { bytes } = this;
    if (end >= bytes.length || !isLineEnd(bytes[end])) return 0;
    return bytes[end] === CR && end + 1 < bytes.length && bytes[end + 1] === LF ? CR | (LF << 8) : bytes[end];
  }

  /** Moves on past the line that ends at `end`. */
  pass(end: number): void {
    this.at = end + (this.endingAt(end) > 0xff ? 2 : 1);
    this.number++;
  }

  /** Moves on past `count` lines of `width` bytes, with `gap` between them. */
  passRows(count: number, width: number, gap: number): void {
    this.number += count - 1;
    this.pass(this.at + (count - 1) * bytesPerLine(width, gap) + width);
  }

  takeLine(): Uint8Array {
    const line = this.bytes.subarray(this.at, this.at + this.peekLength());
    this.pass(this.at + line.length);
    return line;
  }

  /** Goes back to `start`, the start of the line that was just taken. */
  putBack(start: number): void {
    this.at = start;
    this.number--;
  }
}

/** `gap` has the one to four bytes between two rows, the first in its lowest bits. */
export function bytesPerLine(width: number, gap: number): number {
  return width + 4 - (Math.clz32(gap) >> 3);
}

export function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

/** Where the line that holds the byte at `end`, or would, starts. It looks no further back than `first`. */
export function lineStartBefore(bytes: Uint8Array, end: number, first = 0): number {
  while (end > first && !isLineEnd(bytes[end - 1])) end--;
  return end;
}

export function textOf(line: Uint8Array): string {
  decoder ??= new TextDecoder();
  return decoder.decode(line);
}

function isUtf8(line: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(line);
    return true;
  } catch {
    return false;
  }
}

/** Like `textOf`, but bytes that are not UTF-8 get a mark of their own, so they cannot pass for a U+FFFD that was typed. */
export function markedTextOf(line: Uint8Array): string {
  const text = textOf(line);
  return text.includes('\ufffd') && !isUtf8(line) ? text.replaceAll('\ufffd', NOT_A_CHARACTER) : text;
}

/** Whether text from `markedTextOf` shows that its bytes were binary, or in another encoding. UTF-16 is full of zeros. */
export function isGarbled(text: string): boolean {
  return LONE_SURROGATE.test(text) || text.includes('\0');
}

/** Only the command can read other encodings. */
export function notUtf8({ isCommand }: { isCommand?: boolean }): string {
  const remedy = isCommand ? 'name its encoding with --encoding' : 'decode it to a string first';
  return `this is not UTF-8 text; save the file as UTF-8, or ${remedy}`;
}
