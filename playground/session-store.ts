// Keeps the work beyond the life of the page: the scenario in the address, to be shared, and all of it in the tab's
// session storage, to outlast a reload.
//
// The address lags behind the edits, and cannot hold every text. So each entry of the browser's history has an
// id as its state, and Back and Forward return to the document that was stored under that id.
import type { PuzzleDocument } from './document/document.js';
import { MAX_STEPS } from './document/history.js';
import { fragmentOf } from './document/link.js';
import type { Scenario } from './document/scenario.js';
import { packSession, type Session, STORAGE_KEYS, unpackSession, type Work } from './document/session.js';

/** What a reload would lose, because the browser's storage is full or switched off. */
export type Loss = 'nothing' | 'steps' | 'work';

/** Browsers limit how often a page may change its address, and how long it may be. */
const DELAY_MS = 350;
const MAX_FRAGMENT_LENGTH = 500_000;
/** Where all the steps do not fit, fewer are tried. */
const STEP_LIMITS = [MAX_STEPS, 50, 10, 2, 0];

export class SessionStore {
  private session?: Session;
  private isStored = true;
  private timer?: number;
  /** The address lags behind an edit until it is written. A reload may have begun before that. */
  private mayLag = wasReloaded();

  constructor(private readonly onStored: (loss: Loss) => void) {
    // The next page may start before `pagehide`, and a phone may drop a hidden tab without one.
    for (const event of ['beforeunload', 'pagehide', 'visibilitychange'])
      addEventListener(event, () => this.store());
  }

  /** The work in this tab so far, which another page may have added to. */
  restore(): Work | undefined {
    try {
      this.session = unpackSession((key) => sessionStorage.getItem(key)) ?? this.session;
    } catch {
      // Storage is switched off, so the address is all there is.
    }
    return this.session?.work;
  }

  /** Follows the browser to its present entry. Returns the document that was last shown there, if there was one. */
  arrive(): PuzzleDocument | undefined {
    // The browser drops the entry's state if the same address is entered again, or if it changes during a reload.
    const isReload = this.mayLag && history.state === null && location.hash === this.session?.formerFragment;
    clearTimeout(this.timer);
    this.mayLag = false;
    if (!this.session) return undefined;
    const { work, entry, left } = this.session;
    const visits = entry ? [{ entry, document: work.present }, ...left] : left;
    const here = visits.find((visit) => visit.entry === (isReload ? entry : history.state));
    this.session = { work, left: visits.filter((visit) => visit !== here) };
    this.isStored = false;
    return here?.document;
  }

  /** Makes this the work of the present entry, and leaves the address as it is. */
  keep(work: Work, formerFragment?: string): void {
    if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
    this.session = { work, entry: history.state, formerFragment, left: this.session?.left ?? [] };
    this.isStored = false;
  }

  /** The address follows once the edits pause. */
  keepEdit(work: Work): void {
    this.keep(work, location.hash);
    this.mayLag = true;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.writeAddress(work.present.scenario), DELAY_MS);
  }

  /** Returns whether the scenario fits. */
  writeAddress(scenario: Scenario): boolean {
    this.store();
    const fragment = fragmentOf(scenario);
    const fits = fragment.length <= MAX_FRAGMENT_LENGTH;
    history.replaceState(history.state, '', fits ? fragment : location.pathname + location.search);
    this.mayLag = false;
    return fits;
  }

  private store(): void {
    const { session } = this;
    if (this.isStored || !session) return;
    this.isStored = true;
    const limit = STEP_LIMITS.find((maxSteps) => tryToStore(packSession(session, maxSteps)));
    this.onStored(limit === undefined ? 'work' : limit < MAX_STEPS ? 'steps' : 'nothing');
  }
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

function tryToStore(packed: string): boolean {
  try {
    // If this work does not fit, older work must not come back in place of the address.
    for (const key of STORAGE_KEYS) sessionStorage.removeItem(key);
    sessionStorage.setItem(STORAGE_KEYS[0], packed);
    return true;
  } catch {
    return false;
  }
}
