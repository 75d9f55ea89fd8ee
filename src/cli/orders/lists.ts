// Lists that may have tens of millions of entries. They lie outside the heap, in pages, so growing copies nothing.
const PAGE_BITS = 16;
const PAGE_LENGTH = 2 ** PAGE_BITS;
const TEXT_PAGE_BYTES = 2 ** 20;
const FREE = 0;

export class NumberList {
  length = 0;
  private readonly pages: (Int32Array | Float64Array)[] = [];

  constructor(private readonly Page: typeof Int32Array | typeof Float64Array = Int32Array) {}

  /** Returns its index. */
  add(value: number): number {
    if (this.length % PAGE_LENGTH === 0) this.pages.push(new this.Page(PAGE_LENGTH));
    this.set(this.length, value);
    return this.length++;
  }

  at(index: number): number {
    return this.pages[index >> PAGE_BITS][index & (PAGE_LENGTH - 1)];
  }

  set(index: number, value: number): void {
    this.pages[index >> PAGE_BITS][index & (PAGE_LENGTH - 1)] = value;
  }
}

/** Texts as UTF-8, one after another. */
export class TextList {
  length = 0;
  private readonly pages: Buffer[] = [];
  /** The index of the first text in each page. */
  private readonly firsts: number[] = [];
  private readonly ends = new NumberList();
  private end = 0;

  add(text: string): void {
    const { pages } = this;
    // No unit of a string takes more than three bytes.
    if (this.end + 3 * text.length >= (pages.at(-1)?.length ?? 0)) {
      pages.push(Buffer.allocUnsafe(Math.max(3 * text.length, TEXT_PAGE_BYTES)));
      this.firsts.push(this.length);
      this.end = 0;
    }
    this.end += pages[pages.length - 1].write(text, this.end);
    this.length = this.ends.add(this.end) + 1;
  }

  at(index: number): string {
    const { firsts } = this;
    let page = firsts.length - 1;
    while (firsts[page] > index) page--;
    const start = index === firsts[page] ? 0 : this.ends.at(index - 1);
    return this.pages[page].toString('utf8', start, this.ends.at(index));
  }
}

/**
 * Numbers texts as they first come: a hash table with linear probing, since a Map holds only 2^24 entries. Texts that
 * differ only in Unicode normalisation look the same, so they are one, in its first spelling.
 */
export class TextIndex {
  readonly texts = new TextList();
  private readonly hashes = new NumberList();
  /** Each holds a text's index plus 1, or FREE. */
  private slots = new Int32Array(1024);

  indexOf(text: string): number {
    const { hashes, texts, slots } = this;
    const key = normalized(text);
    const hash = hashOf(key);
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== FREE; slot = (slot + 1) & (slots.length - 1)) {
      const index = slots[slot] - 1;
      if (hashes.at(index) === hash && normalized(texts.at(index)) === key) return index;
    }
    texts.add(text);
    slots[slot] = hashes.add(hash) + 1;
    if (2 * hashes.length > slots.length) this.grow();
    return hashes.length - 1;
  }

  private grow(): void {
    const slots = new Int32Array(2 * this.slots.length);
    for (let index = 0; index < this.hashes.length; index++) {
      let slot = this.hashes.at(index) & (slots.length - 1);
      while (slots[slot] !== FREE) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index + 1;
    }
    this.slots = slots;
  }
}

/** The test is several times as quick as normalising, and most texts are ASCII. */
function normalized(text: string): string {
  return /[^ -~]/.test(text) ? text.normalize() : text;
}

/** FNV-1a, with its high bits folded into the low ones that choose a slot. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
