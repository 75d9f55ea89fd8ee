// The race's button and its chart.
import { type Estimate, formatEstimate, formatFigure } from '../../src/cli/bench/pairs.js';
import { byId, element, isAvailable, setAvailable } from '../dom.js';

export interface Heat {
  name: string;
  /** What the heat compares. */
  terms: string;
  /** Puzzles a second. */
  wasm: number;
  ts: number;
  /** How many times as fast WebAssembly is. */
  ratio: Estimate;
}

/** A heat, or the words that end the race. */
export type RaceNews = Heat | string;

const ENGINE_NAMES = { wasm: 'WebAssembly', ts: 'TypeScript' };

export function setUpRace(): void {
  const button = byId<HTMLButtonElement>('race');
  const chart = byId('chart');
  button.onclick = () => {
    if (!isAvailable(button)) return;
    const note = element('p', 'quiet', 'Racing…');
    chart.replaceChildren(note);
    setAvailable(button, false);
    const worker = new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });
    const finish = (message: string): void => {
      worker.terminate();
      note.textContent = message;
      setAvailable(button, true);
    };
    worker.onerror = () => finish('The race could not be run. Reload the page, and try again.');
    worker.onmessage = ({ data }: MessageEvent<RaceNews>) => {
      if (typeof data === 'string') finish(data);
      else note.before(chartOf(data));
    };
  };
}

function chartOf(heat: Heat): HTMLElement {
  const fastest = Math.max(heat.wasm, heat.ts);
  const lanes = (['wasm', 'ts'] as const).flatMap((engine) => {
    const bar = element('div', `bar ${engine}`);
    bar.style.width = `${(100 * heat[engine]) / fastest}%`;
    const rate = formatFigure(heat[engine]);
    return [element('span', '', ENGINE_NAMES[engine]), bar, element('span', 'rate', `${rate}/s`)];
  });
  const title = element(
    'strong',
    '',
    `${heat.name}: WebAssembly is ${formatEstimate(heat.ratio)} times as fast`,
  );
  const terms = element('p', 'quiet', heat.terms);
  return element('div', 'heat', title, terms, ...lanes);
}
