// Wires the page together. Every edit makes a new sketch, and `adopt` brings all else into line with it.
import type { InputError, Legend } from 'gridsolve';
import { Brush } from './brush.js';
import { byId, radio } from './dom.js';
import { EXAMPLES } from './examples.js';
import { GridView, type Scene } from './grid-view.js';
import { fragmentOf, sketchOf } from './link.js';
import { motionsOf } from './motion.js';
import { Player } from './player.js';
import { setUpRace } from './race.js';
import {
  cleared,
  type Kind,
  painted,
  parse,
  puzzleOf,
  resized,
  rowsOf,
  type Sketch,
  textOf,
  withRoundTrip,
} from './sketch.js';
import { type Result, Solver } from './solver.js';
import { TextEditor } from './text-editor.js';
import { showAnswer, showVerdict } from './verdict.js';

/** Browsers limit how often a page may change its address. */
const LINK_DELAY_MS = 200;

const canvas = byId<HTMLCanvasElement>('grid');
const examples = byId<HTMLSelectElement>('examples');
const legend = byId<HTMLSelectElement>('legend');
const roundTrip = byId<HTMLInputElement>('round-trip');
const sides = [byId<HTMLInputElement>('width'), byId<HTMLInputElement>('height')];

const lastSketches: Record<Kind, Sketch> = {
  clean: EXAMPLES['A small flat'],
  gather: EXAMPLES['Ten pieces'],
};
let sketch = lastSketches.clean;
let scene: Omit<Scene, 'position'> = { puzzle: puzzleOf(sketch), motions: [] };
let linkTimer: number | undefined;

const view = new GridView(canvas);
const player = new Player(redraw);
const editor = new TextEditor(readText);
const brush = new Brush(canvas, {
  rows: () => sketch.rows,
  paint(cells, tile) {
    const next = cells.reduce((sofar, cell) => painted(sofar, cell, tile), sketch);
    if (next !== sketch) edit(next);
  },
  redraw,
});
const solver = new Solver(
  (answer) => {
    showAnswer(answer);
    showSolution(answer.result);
  },
  (message) => showVerdict('Not solved', '', message),
);

function redraw(): void {
  view.draw({ ...scene, position: player.position, cursor: brush.cursor });
}

function showSolution(result?: Result): void {
  scene = { puzzle: scene.puzzle, result, motions: motionsOf(scene.puzzle, result) };
  player.load(Math.max(result?.moves ?? 0, 0));
}

/** Throws, and changes nothing, if the sketch is no puzzle. */
function adopt(next: Sketch): void {
  scene.puzzle = puzzleOf(next);
  sketch = { ...next, roundTrip: next.roundTrip && !('end' in scene.puzzle) };
  lastSketches[sketch.kind] = sketch;
  showControls();
  showVerdict('Solving…');
  showSolution();
  solver.solve(sketch);
  clearTimeout(linkTimer);
  linkTimer = window.setTimeout(updateLink, LINK_DELAY_MS);
}

function showControls(): void {
  document.body.dataset.kind = sketch.kind;
  radio('kind', sketch.kind).checked = true;
  if (sketch.kind === 'gather' && (radio('tool', 'o').checked || radio('tool', 'e').checked))
    radio('tool', '*').checked = true;
  examples.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name].rows === sketch.rows) ?? '';
  roundTrip.checked = sketch.roundTrip;
  sides[0].valueAsNumber = sketch.rows[0].length;
  sides[1].valueAsNumber = sketch.rows.length;
}

function updateLink(): void {
  history.replaceState(null, '', fragmentOf(sketch));
}

/** An edit from anywhere but the text box, which therefore follows it. */
function edit(next: Sketch, refusal = 'That cannot be drawn'): void {
  try {
    adopt(next);
  } catch (error) {
    editor.report(
      `${refusal}: ${(error as Error).message.replace(/^line 1, column 1: (row .*? of "grid": )?/, '')}.`,
    );
    return;
  }
  editor.text = textOf(sketch);
  legend.value = 'judge';
  editor.report('');
}

function readText(): void {
  try {
    const [first, ...others] = parse(sketch.kind, editor.text, legend.value as Legend);
    if (!first) throw new Error('Type or paste a puzzle, or draw one.');
    adopt({ ...sketch, rows: rowsOf(first) });
    editor.report(others.length > 0 ? `Only the first of ${others.length + 1} puzzles is shown.` : '');
  } catch (error) {
    const { message, line } = error as InputError;
    solver.cancel();
    showSolution();
    showVerdict('Check the text', '', line ? `line ${line}` : '');
    editor.report(message, line);
  }
}

function openLink(): void {
  const refusal = 'This link cannot be opened';
  const fragment = location.hash;
  edit(sketch);
  try {
    if (fragment) edit(sketchOf(fragment), refusal);
  } catch (error) {
    editor.report(`${refusal}: ${(error as Error).message}.`);
  }
}

async function copyLink(button: HTMLElement): Promise<void> {
  updateLink();
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = 'Copied';
  } catch {
    button.textContent = 'Copy the address bar';
  }
  setTimeout(() => button.replaceChildren('Copy link'), 2000);
}

examples.append(Object.assign(new Option('Your own', ''), { hidden: true }));
for (const [kind, label] of [
  ['clean', 'Clean'],
  ['gather', 'Gather'],
] as const) {
  const group = Object.assign(document.createElement('optgroup'), { label });
  group.append(
    ...Object.keys(EXAMPLES)
      .filter((name) => EXAMPLES[name].kind === kind)
      .map((name) => new Option(name)),
  );
  examples.append(group);
  radio('kind', kind).onchange = () => edit(lastSketches[kind]);
}
for (const side of sides) {
  side.onchange = () => {
    if (side.value !== '' && side.reportValidity())
      edit(resized(sketch, sides[0].valueAsNumber, sides[1].valueAsNumber));
  };
}
examples.onchange = () => edit(EXAMPLES[examples.value]);
legend.onchange = readText;
roundTrip.onchange = () => edit(withRoundTrip(sketch, roundTrip.checked));
byId('clear').onclick = () => edit(cleared(sketch));
byId('share').onclick = () => copyLink(byId('share'));
addEventListener('hashchange', openLink);
addEventListener('resize', redraw);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
setUpRace();
openLink();
