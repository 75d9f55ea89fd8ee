// Puts edited rows back into their text, and changes as little else as it can: titles, ids, separators and the
// other puzzles stay as they were typed. It drafts texts from the least changed on, and the reader has the last word.
import { InputError } from 'gridsolve';
import { withGrid } from './json-entries.js';
import type { Legend, LegendName } from './legends.js';
import { type Format, legendOf, type PuzzleText, read } from './parsing.js';
import type { Layout } from './sections.js';

type Rows = readonly string[];

const PLACE = /^line \d+, column \d+: (row .*? of "grid": )?/;

/** The plainest text of one puzzle. This and `rewritten` throw an InputError for rows that make no puzzle. */
export function textOf(format: Format, rows: Rows): string {
  return firstThatReads([rows.join('\n'), withHeader(rows).join('\n'), asJsonLines([rows])], format, [rows]);
}

/** `grids` has the rows of every puzzle of the text, spelt in `legend`. */
export function rewritten(source: PuzzleText, grids: Rows[], legend: LegendName = source.legend): string {
  return firstThatReads(drafts(read(source), legendOf(source), grids), { ...source, legend }, grids);
}

function firstThatReads(texts: Iterable<string>, format: Format, grids: Rows[]): string {
  let cause = 'this text cannot be drawn on; edit it in the box';
  for (const text of texts) {
    const { error, sections } = read({ ...format, text });
    if (sections.length === grids.length && sections.every(({ rows }, index) => areSame(rows, grids[index])))
      return text;
    // The place means nothing, since it is in a text that the user never sees.
    if (error) cause = error.message.replace(PLACE, '');
  }
  throw new InputError(cause);
}

export function areSame(rows: Rows, others: Rows): boolean {
  return rows.length === others.length && rows.every((row, y) => row === others[y]);
}

function* drafts(layout: Layout, oldLegend: Legend, grids: Rows[]): Generator<string> {
  const { titleLine, sections } = layout;
  const title = titleLine === undefined ? undefined : layout.lines[titleLine];
  const inPlace = sections[0].entry
    ? [withGrids(layout, grids)]
    : headerChoices(layout, grids).map((lines) => withRows({ ...layout, lines }, oldLegend, grids));
  for (const lines of sections[0].entry ? inPlace : [...inPlace, withHeadersUnder(layout, grids)]) {
    yield lines.join('\n');
    // Where letters are keys and doors, a title of one word reads as a row, unless it is marked as a comment.
    if (titleLine !== undefined) yield lines.with(titleLine, `# ${title}`).join('\n');
  }
  if (!sections[0].entry) yield asJsonLines(grids, title);
}

function withGrids({ lines, sections }: Layout, grids: Rows[]): string[] {
  // From the last to the first, so that no change moves the entries that are still to come.
  const text = sections.reduceRight(
    (json, { rows, entry }, index) =>
      entry && !areSame(rows, grids[index]) ? withGrid(json, entry, grids[index]) : json,
    lines.join('\n'),
  );
  return text.split('\n');
}

/** The lines as they are, and then with each way in which the numbers above a resized puzzle may be its size. */
function headerChoices({ lines, titleLine = -1, sections }: Layout, grids: Rows[]): string[][] {
  const choices = [lines];
  const index = sections.findIndex(({ rows }, place) => !haveSameSize(rows, grids[place]));
  if (index < 0) return choices;
  const [from, to] = [(sections[index - 1]?.lines.at(-1) ?? titleLine) + 1, sections[index].lines[0]];
  // The numbers are at the odd places.
  const parts = lines.slice(from, to).join('\n').split(/(\d+)/);
  for (const headerOf of [sizeOf, (rows: Rows) => sizeOf(rows).reverse(), (rows: Rows) => [rows.length]]) {
    const [before, after] = [headerOf(sections[index].rows), headerOf(grids[index])];
    const places = before.map((_, place) => parts.length - 2 * (before.length - place));
    if (places.some((at, place) => Number(parts[at]) !== before[place])) continue;
    const header = parts.map((part, at) => after[places.indexOf(at)] ?? part).join('');
    choices.push([...lines.slice(0, from), ...header.split('\n'), ...lines.slice(to)]);
  }
  return choices;
}

function withRows({ lines, sections }: Layout, oldLegend: Legend, grids: Rows[]): string[] {
  const written: (string | Rows)[] = [...lines];
  for (const [index, section] of sections.entries()) {
    const rows = grids[index];
    const [first] = section.lines;
    if (areSame(rows, section.rows)) continue;
    if (haveSameSize(rows, section.rows)) {
      for (const [y, line] of section.lines.entries()) {
        if (rows[y] !== section.rows[y]) written[line] = withCells(lines[line], oldLegend, rows[y]);
      }
    } else {
      written.fill([], first, section.lines[section.lines.length - 1] + 1);
      written[first] = rows;
    }
  }
  return written.flat();
}

/** Cells past the row's end are those that the reader drops, such as blanks in a Pac-Man layout. */
function withCells(line: string, { cells }: Legend, row: string): string {
  let x = 0;
  return line.replace(cells, () => row[x++] ?? '');
}

function withHeadersUnder({ lines, titleLine = -1 }: Layout, grids: Rows[]): string[] {
  return [...lines.slice(0, titleLine + 1), ...grids.flatMap(withHeader)];
}

function withHeader(rows: Rows): string[] {
  return [sizeOf(rows).join(' '), ...rows];
}

/** The one form in which no row can be taken for a header or a title. */
function asJsonLines(grids: Rows[], title?: string): string {
  return grids.map((grid, index) => JSON.stringify({ id: index === 0 ? title : undefined, grid })).join('\n');
}

function sizeOf(rows: Rows): number[] {
  return [rows[0].length, rows.length];
}

function haveSameSize(rows: Rows, others: Rows): boolean {
  return rows.length === others.length && rows[0].length === others[0].length;
}
