// Decides which thread works on what, and hands on the reports in input order.
//
// A slot is a stretch of one piece, with the thread that works on it. A thread pauses every so often, and
// reports what it has. There is one rule: a free thread takes the next piece or, failing that, the later
// half of what a paused thread has not begun. So a short file of slow puzzles spreads out just as a long
// file of quick ones does, and no search is ever begun twice.
//
// The main thread works alone until that has lasted long enough to repay workers. From then on it takes
// nothing new, and gives away all that it has not begun.
import type { AnyChunk } from './pieces.js';
import type { Assignment, Report, Thread } from './report.js';

/** A worker takes about this long to start and warm up. */
export const SHARE_AFTER_MS = 100;
const WORKER_SLICE_MS = 100;
/** The main thread also has to read, print and assign work, so it pauses more often. */
const MAIN_SLICE_MS = 10;
// Bounds on what may pile up behind one slow puzzle.
export const MAX_SLOTS = 4096;
export const MAX_HELD_BYTES = 2 ** 25;
const BYTES_PER_PART = 256;

export interface Surroundings {
  /** The most threads that may solve at once. */
  threadCount: number;
  main: Thread;
  startWorker(): Thread;
  now(): number;
  print(path: string, report: Report): void;
  /** Gets back the buffer of a piece that is done with. */
  recycle(buffer: ArrayBuffer): void;
}

interface Slot {
  path: string;
  piece: AnyChunk;
  thread: Thread;
  state: 'working' | 'paused' | 'done';
  /** The item in hand, and the end of this slot's items. */
  next: number;
  end: number;
  unprinted: Report[];
}

export class Scheduler {
  /** Rejects as soon as a thread or the printing fails, even while the caller is waiting for input. */
  readonly failed: Promise<never>;
  private fail = (_error: unknown): void => {};
  private hasFailed = false;
  private wake = (): void => {};

  private readonly slots: Slot[] = [];
  private readonly idleWorkers: Thread[] = [];
  private busyThreads = 0;
  private heldBytes = 0;
  private mainMs: number;
  private offered?: { path: string; take(): AnyChunk | undefined };

  /** Work that `isKnownLong` goes to workers from the start. */
  constructor(
    private readonly surroundings: Surroundings,
    isKnownLong = false,
  ) {
    this.mainMs = isKnownLong ? SHARE_AFTER_MS : 0;
    this.failed = new Promise((_, reject) => {
      this.fail = (error) => {
        this.hasFailed = true;
        reject(error);
      };
    });
  }

  get isSharing(): boolean {
    return this.mainMs >= SHARE_AFTER_MS && this.surroundings.threadCount > 1;
  }

  /** `take` is called once a thread is free, so input that comes until then can still join the piece. */
  offer(path: string, take: () => AnyChunk | undefined): void {
    this.offered = { path, take };
    this.advance();
  }

  /** Resolves once the offer is taken up, and waiting for input would hold no answer back. */
  async taken(): Promise<void> {
    await this.until(() => !this.offered && (this.isSharing || this.slots.length === 0));
  }

  async drained(): Promise<void> {
    await this.until(() => !this.offered && this.slots.length === 0);
  }

  private advance(): void {
    if (this.hasFailed) return;
    this.printReady();
    if (this.offered && this.canOpenSlot()) {
      const { path, take } = this.offered;
      this.offered = undefined;
      const piece = take();
      if (piece) this.slots.push(this.openSlot(path, piece, 0, Infinity));
    }
    for (const [place, slot] of this.slots.entries()) {
      // The first slot's reports are never held, so it always goes on.
      if (slot.state !== 'paused' || (place > 0 && this.heldBytes >= MAX_HELD_BYTES)) continue;
      this.share(slot, place);
      this.assign(slot);
    }
    this.wake();
  }

  private printReady(): void {
    for (let [slot] = this.slots; slot; [slot] = this.slots) {
      for (const report of slot.unprinted.splice(0)) {
        this.heldBytes -= sizeOf(report);
        this.surroundings.print(slot.path, report);
      }
      if (slot.state !== 'done') return;
      this.slots.shift();
    }
  }

  private canOpenSlot(): boolean {
    return this.hasFreeThread() && this.slots.length < MAX_SLOTS && this.heldBytes < MAX_HELD_BYTES;
  }

  private hasFreeThread(): boolean {
    return this.busyThreads < (this.isSharing ? this.surroundings.threadCount : 1);
  }

  private share(slot: Slot, place: number): void {
    const notBegun = slot.end - slot.next - 1;
    if (notBegun < 1 || !this.canOpenSlot()) return;
    const { path, piece, end } = slot;
    slot.end -= slot.thread === this.surroundings.main ? notBegun : Math.ceil(notBegun / 2);
    this.slots.splice(
      place + 1,
      0,
      this.openSlot(path, { ...piece, bytes: piece.bytes.slice() }, slot.end, end),
    );
  }

  private openSlot(path: string, piece: AnyChunk, first: number, end: number): Slot {
    const { main, startWorker } = this.surroundings;
    const thread = this.isSharing ? (this.idleWorkers.pop() ?? startWorker()) : main;
    const slot: Slot = { path, piece, thread, state: 'paused', next: first, end, unprinted: [] };
    this.busyThreads++;
    this.assign(slot, { piece, first });
    return slot;
  }

  private assign(slot: Slot, task?: Assignment['task']): void {
    const { main, now, recycle } = this.surroundings;
    const isMain = slot.thread === main;
    const assignedAt = now();
    slot.state = 'working';
    slot.thread
      .work({ task, end: slot.end, ms: isMain ? MAIN_SLICE_MS : WORKER_SLICE_MS })
      .then((report) => {
        if (isMain) this.mainMs += now() - assignedAt;
        if (report.bytes) slot.piece = { ...slot.piece, bytes: report.bytes };
        slot.next = report.next;
        slot.end = report.end;
        slot.state = report.next < report.end ? 'paused' : 'done';
        slot.unprinted.push({ ...report, bytes: undefined });
        this.heldBytes += sizeOf(report);
        if (slot.state === 'done') {
          this.busyThreads--;
          if (!isMain) this.idleWorkers.push(slot.thread);
          recycle(slot.piece.bytes.buffer);
          slot.piece = { ...slot.piece, bytes: new Uint8Array(0) };
        }
        this.advance();
      })
      .catch(this.fail);
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!condition()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }
}

function sizeOf({ parts }: Report): number {
  return parts.reduce((sum, part) => sum + (part.type === 'text' ? part.bytes.length : BYTES_PER_PART), 0);
}
