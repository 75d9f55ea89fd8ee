// The count above the grid, and whether it is proven. Its height never changes, since the grid would move under
// a finger.
import { plural } from '../../src/puzzle/errors.js';
import { CHOICES, isOn } from '../document/choices.js';
import { isRoom, type Query } from '../document/puzzle.js';
import { byId, setText } from '../dom.js';
import type { Answer } from '../solving/solver.js';

/** Most searches end sooner than this, and a Stop button would only flicker. */
const PATIENCE_MS = 500;

export class Verdict {
  private readonly stop = byId<HTMLButtonElement>('stop');
  private search?: { answer: Answer; since: number; clock: number };
  /** Shows the last verdict again, with the time as it is now. */
  private refresh?: () => void;

  constructor(onStop: () => void) {
    this.stop.onclick = onStop;
  }

  /** Where there is no answer, a headline says why. */
  show(subject: Answer | string): void {
    const answer = typeof subject === 'string' ? undefined : subject;
    const searchedMs = this.timeSearch(answer);
    const [headline, proof = '', ...details] = answer ? wordsFor(answer, searchedMs) : [`${subject}`];
    setText(byId('moves'), headline);
    setText(byId('proof'), proof);
    setText(byId('echo'), proof ? `${headline}, ${proof}` : headline);
    byId('proof').classList.toggle('good', proof === 'proven');
    setText(byId('detail'), [...(answer ? termsOf(answer.puzzle) : []), ...details].join('; '));

    const isStopped = answer?.state === 'stopped';
    const isLong = answer?.state === 'searching' && (answer.rounds > 0 || searchedMs >= PATIENCE_MS);
    if (!isStopped && !isLong && document.activeElement === this.stop)
      byId('play').focus({ preventScroll: true });
    this.stop.hidden = !isStopped && !isLong;
    setText(this.stop, isStopped ? 'Resume' : 'Stop');
    this.refresh = () => this.show(subject);
  }

  /** Returns how long the answer has been searched for, and keeps that time ticking on the page. */
  private timeSearch(answer: Answer | undefined): number {
    const searched = answer?.state === 'searching' ? answer : undefined;
    if (searched !== this.search?.answer) {
      clearInterval(this.search?.clock);
      this.search = searched && {
        answer: searched,
        since: performance.now(),
        clock: window.setInterval(() => this.refresh?.(), PATIENCE_MS),
      };
    }
    return this.search ? performance.now() - this.search.since : 0;
  }
}

/** The headline, the badge, and the details. */
function wordsFor({ state, result, lowerBound, timing, failure }: Answer, searchedMs: number): string[] {
  if (!result) return [failure ? 'Not solved' : state === 'stopped' ? 'Stopped' : 'Solving…'];
  if (result.status === 'infeasible') return ['No solution', 'proven'];
  const moves = plural(result.moves, 'move');
  const [headline, ...details]: string[] = 'cost' in result ? [`Cost ${result.cost}`, moves] : [moves];
  if ('trips' in result && result.trips) details.push(plural(result.trips.length, 'trip'));
  if (result.status === 'optimal' && timing) {
    const engine = timing.engine === 'wasm' ? 'WebAssembly' : 'TypeScript';
    return [headline, 'proven', ...details, `${timing.ms.toFixed(timing.ms < 10 ? 1 : 0)} ms in ${engine}`];
  }
  const ending = state === 'stopped' || failure ? 'stopped' : 'time ran out';
  const progress = state === 'searching' ? `searching, ${Math.floor(searchedMs / 1000)} s` : ending;
  return [headline, 'not proven', `at least ${lowerBound}`, ...details, progress];
}

/** What changes the count, but does not show on the grid. */
function termsOf(puzzle: Query): string[] {
  if (!isRoom(puzzle)) return [];
  const { roundTrip, rules = {} } = puzzle;
  const chosen = CHOICES.filter(
    ({ name, needs }) => isOn(rules[name]) && needs.every((need) => need === 'end'),
  );
  return [
    roundTrip && 'round trip',
    puzzle.targets === 'all' && 'whole floor',
    ...chosen.map(
      ({ name, label }) => label.toLowerCase() + (typeof rules[name] === 'number' ? ` ${rules[name]}` : ''),
    ),
    rules.ranks && 'ranked targets',
  ].filter((term) => typeof term === 'string');
}
