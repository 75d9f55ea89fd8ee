// npm run bench [-- SECTION...]: prints the tables of docs/performance.md, and draws its chart.
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildOf } from './builds.js';
import { chart } from './chart.js';
import { DEFAULT_SECONDS, isSlower, type Measurement, measure, type Plan, type Workload } from './measure.js';
import { calls, proofs } from './sections/library.js';
import { concorde, cplex, limits } from './sections/long-searches.js';
import { contest, dataSets, forms, headline, maps, rules, startUp } from './sections/processes.js';
import { robots } from './sections/robots.js';
import { memory, threads } from './sections/scaling.js';
import { trips } from './sections/trips.js';
import { measurementTable } from './tables.js';

const LAST_RELEASE = '88029d5';

/** A section gives workloads to be timed in pairs, or else its own tables. */
type Section = (plan: Plan) => Iterable<Workload> | string;

const DEFAULT_SECTIONS: Record<string, Section> = {
  headline,
  contest,
  forms,
  maps,
  rules,
  'data-sets': dataSets,
  'start-up': startUp,
  calls,
  proofs,
  threads,
  memory,
};
const SECTIONS: Record<string, Section> = { ...DEFAULT_SECTIONS, concorde, cplex, limits, robots, trips };
const USAGE = `Usage: npm run bench -- [SECTION...] [--against COMMIT|FOLDER] [--seconds N]

The sections are ${Object.keys(SECTIONS).join(', ')}.
Those after memory run only when they are named.

--against   the control; the default is the last release, ${LAST_RELEASE}
--seconds   the time for each workload's pairs; the default is ${DEFAULT_SECONDS}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string', default: LAST_RELEASE }, seconds: { type: 'string' } },
});
const seconds = Number(values.seconds ?? DEFAULT_SECONDS);
if (!(seconds >= 0) || positionals.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(USAGE);
  process.exit(2);
}

const plan = { control: buildOf(values.against), seconds };
const date = new Date().toISOString().slice(0, 10);
console.log(`${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.version}, ${date}`);
const measured: Measurement[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(DEFAULT_SECTIONS)) {
  const section = SECTIONS[name](plan);
  const rows = typeof section === 'string' ? [] : Array.from(section, (workload) => measure(workload, plan));
  console.log(
    `\nSection \`${name}\`:\n\n${typeof section === 'string' ? section : measurementTable(rows, plan.control)}`,
  );
  measured.push(...rows);
}

const slower = measured.filter(isSlower).map(({ name }) => name);
if (measured.length > 0) {
  console.log(
    `\nSlower than ${plan.control.name}: ${slower.join('; ') || `none of ${measured.length} workloads`}`,
  );
  writeFileSync('build/performance.svg', chart(measured));
}
process.exitCode = slower.length > 0 ? 1 : 0;
