// Reads a chunk of text into a builder, one frame after another. A bad frame is one failure.
import { InputError } from '../../puzzle/errors.js';
import type { Item } from '../items.js';
import { takeFastJsonLine } from '../json/fast-json.js';
import { readJsonFrame } from '../json/json-lines.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import { identifyBinaryFile } from './binary-files.js';
import type { Chunk, Frame } from './frame.js';
import { Framer } from './framer.js';
import { Lines, textOf } from './lines.js';
import { findLostRow, lostPuzzles } from './lost-puzzles.js';
import { packFrame } from './pack-frame.js';
import { skipTitle } from './title.js';

/** The items of a chunk, in order, and its number of lines. They last until the builder's next use. */
export function readChunk(
  { bytes, context, ending, follower = 'end' }: Chunk<ArrayBufferLike>,
  grid: GridBuilder,
): { items: Item[]; lineCount: number } {
  const { builder } = grid;
  grid.packers.forget();
  const lines = new Lines(bytes);
  const binaryFile = context.isFirst && !context.isLone && identifyBinaryFile(bytes);
  if (binaryFile) {
    builder.fail(new InputError(binaryFile.message, 1));
    builder.remark(lostPuzzles(1));
  } else if (ending === 'limit')
    builder.fail(new InputError('no puzzle from here on ends within the limit of 256 MiB', 1));
  else {
    const framer = new Framer(lines, context, builder.reading, grid);
    while (builder.reading.keepGoing || !builder.hasFailure) {
      if (lines.areLeft && framer.isBetweenFrames && takeFastPath(framer, grid)) continue;
      const frame = lines.areLeft ? framer.step() : framer.next(follower);
      if (frame) readFrame(frame, bytes, grid, context.isLone);
      else if (!lines.areLeft && framer.isBetweenFrames) break;
    }
  }
  return { items: builder.take(), lineCount: lines.number };
}

/** Takes whole puzzles straight from the bytes, as `readFrame` would read them. Returns false if it takes none. */
function takeFastPath({ lines, context }: Framer, grid: GridBuilder): boolean {
  const { form } = context;
  if (form === 'json') return packPuzzles(lines, form, grid) || takeFastJsonLines(lines, grid);
  if (form === 'document') return false;
  // Under a legend with rules, a size is a header even where it fits as a bare row.
  if (form === 'bare' && (context.isFirst || context.isInBadPuzzle || grid.reading.tiles.hasRules))
    return false;
  if (!packPuzzles(lines, form, grid)) return false;
  context.isFirst = context.mayBeJson = context.isInBadPuzzle = context.isUnderEmptyCells = false;
  return true;
}

function packPuzzles(lines: Lines, form: 'judge' | 'bare' | 'json', grid: GridBuilder): boolean {
  const { kind, roundTrip = false, stateBfs, tiles, rules, inOrder, cover, end, plainOnly } = grid.reading;
  // The kernel knows no rule but drawn costs, and not the limit of state-bfs.
  if (stateBfs || tiles.hasTargetKeys || rules || inOrder || cover || end || (plainOnly && tiles.hasRules))
    return false;
  // Rooms that stand together are mostly alike, so the kernel would pack this one in vain.
  if (grid.builder.lastHasErrand) return false;
  const { claims, map, keptKeys } = grid.reading;
  if (form === 'json' && (claims || map || keptKeys?.length)) return false;
  const run = grid.packers.packerFor(lines.bytes).packPuzzles?.(lines.at, form, kind === 'clean', roundTrip);
  if (!run) return false;
  grid.builder.addRun(run, lines.number + 1, run.ids && textOf(run.ids).split('\n'));
  lines.number += run.lineCount;
  lines.at += run.byteCount;
  return true;
}

/** The loop stands alone, since V8 recompiles `readChunk` several times as it meets each shape of chunk. */
function takeFastJsonLines(lines: Lines, grid: GridBuilder): boolean {
  const { at } = lines;
  while (lines.areLeft && takeFastJsonLine(lines, grid));
  return lines.at > at;
}

function readFrame(frame: Frame, bytes: Uint8Array, grid: GridBuilder, isLone: boolean): void {
  const { builder, reading } = grid;
  try {
    skipTitle(frame, bytes, builder);
    if (frame.type !== 'rest') {
      if (frame.isJson) readJsonFrame(frame, grid);
      else if (packFrame(frame, bytes, grid, isLone)) grid.finish();
      return;
    }
  } catch (error) {
    builder.fail(error);
  }
  const lost = reading.keepGoing && findLostRow(frame, bytes, reading);
  if (lost) builder.remark(lostPuzzles(lost.line));
}
