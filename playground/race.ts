// The race's button and its chart.
import { byId, element } from './dom.js';

export interface Heat {
  name: string;
  /** Puzzles a second. */
  wasm: number;
  ts: number;
  isLast: boolean;
}

const ENGINE_NAMES = { wasm: 'WebAssembly', ts: 'TypeScript' };

export function setUpRace(): void {
  const button = byId<HTMLButtonElement>('race');
  const chart = byId('chart');
  button.onclick = () => {
    const note = element('p', 'quiet', 'Racing…');
    chart.replaceChildren(note);
    button.disabled = true;
    const worker = new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });
    const finish = (message: string): void => {
      worker.terminate();
      note.textContent = message;
      button.disabled = false;
    };
    worker.onerror = ({ message }) => finish(message ?? 'The race could not be loaded.');
    worker.onmessage = ({ data }: MessageEvent<Heat>) => {
      note.before(chartOf(data));
      if (data.isLast) finish('Puzzles a second, warm. The engines gave the same answers.');
    };
  };
}

function chartOf(heat: Heat): HTMLElement {
  const fastest = Math.max(heat.wasm, heat.ts);
  const winner = ENGINE_NAMES[heat.wasm > heat.ts ? 'wasm' : 'ts'];
  const lead = (fastest / Math.min(heat.wasm, heat.ts)).toFixed(1);
  const lanes = (['wasm', 'ts'] as const).flatMap((engine) => {
    const bar = element('div', `bar ${engine}`);
    bar.style.width = `${(100 * heat[engine]) / fastest}%`;
    const rate = heat[engine].toLocaleString('en-US', { maximumSignificantDigits: 3 });
    return [element('span', '', ENGINE_NAMES[engine]), bar, element('span', 'rate', `${rate}/s`)];
  });
  return element('div', 'heat', element('strong', '', `${heat.name}: ${winner} by ${lead}×`), ...lanes);
}
