// Keeps the work beyond the life of the page: the sheet in the address, to be shared, and all of it in the tab's
// session storage, to outlast a reload.
//
// The address lags behind the edits, and cannot hold every text. So each entry of the browser's history has an
// id as its state, and Back and Forward return to the sheet that was stored under that id.
import type { PuzzleDocument } from './document/document.js';
import { type History, historyOf } from './document/history.js';
import { fragmentOf } from './document/link.js';
import type { Sheet } from './document/sheet.js';

type Work = History<PuzzleDocument>;

interface Kept {
  work?: Work;
  /** The entry that the work was last shown in. */
  entry?: unknown;
  /** The other entries as they were left, the latest first. */
  left: { entry: unknown; sheet: Sheet }[];
}

const STORAGE_KEY = 'gridsolve-history-2';
/** Version 1 stored the work alone, and gave every entry the same state. */
const VERSION_1 = { key: 'gridsolve-history-1', entry: 'gridsolve' };
/** Browsers limit how often a page may change its address, and how long it may be. */
const DELAY_MS = 350;
const MAX_FRAGMENT_LENGTH = 500_000;
/** Session storage holds about five million characters, for the past, the future and the entries left. */
const STORED_CHARACTERS_EACH = 1_000_000;

export class SessionStore {
  private kept: Kept = { left: [] };
  private isStored = true;
  private timer?: number;

  constructor() {
    // A phone may drop a hidden tab without a `pagehide`.
    addEventListener('pagehide', () => this.store());
    document.addEventListener('visibilitychange', () => this.store());
  }

  /** The work in this tab so far, which another page may have added to. */
  restore(): Work | undefined {
    try {
      const [stored, older] = [STORAGE_KEY, VERSION_1.key].map((key) =>
        JSON.parse(sessionStorage.getItem(key) ?? 'null'),
      );
      this.kept = stored ?? (older ? { work: older, entry: VERSION_1.entry, left: [] } : this.kept);
    } catch {
      // Storage is switched off, so the address is all there is.
    }
    return this.kept.work;
  }

  /** Follows the browser to its present entry. Returns the sheet that was last shown there, if there was one. */
  arrive(): Sheet | undefined {
    clearTimeout(this.timer);
    const { work, entry, left } = this.kept;
    const visits = work && entry ? [{ entry, sheet: work.present.sheet }, ...left] : left;
    const here = visits.find((visit) => visit.entry === history.state);
    this.kept = { work, left: visits.filter((visit) => visit !== here) };
    this.isStored = false;
    return here?.sheet;
  }

  /** Makes this the work of the present entry, and leaves the address as it is. */
  keep(work: Work): void {
    if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
    this.kept = { work, entry: history.state, left: this.kept.left };
    this.isStored = false;
  }

  /** The address follows once the edits pause. */
  keepEdit(work: Work): void {
    this.keep(work);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.writeAddress(work.present.sheet), DELAY_MS);
  }

  /** Returns whether the sheet fits. */
  writeAddress(sheet: Sheet): boolean {
    this.store();
    const fragment = fragmentOf(sheet);
    const fits = fragment.length <= MAX_FRAGMENT_LENGTH;
    history.replaceState(history.state, '', fits ? fragment : location.pathname + location.search);
    return fits;
  }

  private store(): void {
    const { work, entry, left } = this.kept;
    if (this.isStored || !work) return;
    this.isStored = true;
    const { past, present, future } = work;
    const steps = { past: nearest(past.toReversed()).reverse(), present, future: nearest(future) };
    // Where even the present cannot be stored, older work must not come back in place of the address.
    [
      { work: steps, entry, left: nearest(left) },
      { work: historyOf(present), entry, left: [] },
      { left: [] },
    ].some(tryToStore);
  }
}

/** As many of the first items as there is room for. */
function nearest<Item>(items: Item[]): Item[] {
  let characters = 0;
  const firstLeftOut = items.findIndex((item) => {
    characters += JSON.stringify(item).length;
    return characters > STORED_CHARACTERS_EACH;
  });
  return firstLeftOut < 0 ? items : items.slice(0, firstLeftOut);
}

function tryToStore(kept: Kept): boolean {
  try {
    sessionStorage.removeItem(VERSION_1.key);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}
