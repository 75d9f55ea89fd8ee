// npm run compare -- COMMIT [PART...]: compares this build with that of a commit, on a seeded corpus.
import { parseArgs } from 'node:util';
import { Random } from '../../src/puzzle/random.js';
import { type Build, buildOf, THIS_BUILD } from '../builds.js';
import { type Case, differencesIn } from './case.js';
import * as command from './command.js';
import * as library from './library.js';
import { compareTimes } from './time.js';

const MAX_LINE_LENGTH = 1000;

const CORPUS: Record<string, (random: Random) => Case[]> = {
  'library-drawn': library.drawnPuzzles,
  'library-objects': library.objects,
  'library-maps': library.preparedMaps,
  'library-untidy': library.untidyTexts,
  'library-damaged': library.damagedTexts,
  'library-replay': library.replays,
  'command-drawn': command.drawnPuzzles,
  'command-threads': command.threads,
  'command-maps': command.maps,
  'command-orders': command.orders,
  'command-untidy': command.untidyTexts,
  'command-damaged': command.damagedTexts,
  'command-verify': command.verify,
  'command-usage': command.usage,
};
const PARTS = [...Object.keys(CORPUS), 'time'];
const USAGE = `Usage: npm run compare -- COMMIT|FOLDER [PART...] [--no-time] [--seed N] [--show N]

A PART is one of these, or either half of a name, such as library or maps:
${PARTS.join(', ')}

--no-time   leaves out the timing, which needs an idle machine
--seed N    draws another corpus; the default is 1
--show N    the most differences to print for each part; the default is 5`;

/** Returns the number of differences that it printed. */
async function comparePart(
  part: string,
  cases: Case[],
  builds: [Build, Build],
  most: number,
): Promise<number> {
  let count = 0;
  for (const subject of cases) {
    for await (const { input, facts } of differencesIn(subject, builds)) {
      const report = [...input.split('\n'), ...builds.map(({ name }, side) => `  ${name}: ${facts[side]}`)];
      console.log(`\n${report.map(shorten).join('\n')}`);
      if (++count < most) continue;
      console.log(`\n${part}: stopped after ${count} differences`);
      return count;
    }
  }
  const inputs = cases.reduce((sum, { items }) => sum + items.length, 0);
  console.log(`${part}: ${count} differences in ${inputs} inputs`);
  return count;
}

function shorten(line: string): string {
  return line.length > MAX_LINE_LENGTH
    ? `${line.slice(0, MAX_LINE_LENGTH)}… (${line.length} characters)`
    : line;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'no-time': { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    show: { type: 'string', default: '5' },
  },
});
const [revision, ...words] = positionals;
const [seed, most] = [Number(values.seed), Number(values.show)];
const partsNamed = (word: string): string[] =>
  PARTS.filter((part) => [part, ...part.split('-')].includes(word));
if (
  !revision ||
  words.some((word) => partsNamed(word).length === 0) ||
  !Number.isInteger(seed) ||
  !(most > 0)
) {
  console.error(USAGE);
  process.exit(2);
}

const builds: [Build, Build] = [THIS_BUILD, buildOf(revision)];
let differences = 0;
for (const part of new Set(words.length > 0 ? words.flatMap(partsNamed) : PARTS)) {
  if (part !== 'time') differences += await comparePart(part, CORPUS[part](new Random(seed)), builds, most);
  else if (!values['no-time']) differences += compareTimes(builds[1]);
}
process.exitCode = differences > 0 ? 1 : 0;
