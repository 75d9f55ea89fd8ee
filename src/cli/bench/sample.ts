// Times one engine in a process of its own, first cold and then warm. The workload comes on standard input.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { print } from '../stdio.js';
import type { Sample } from './measure.js';
import { repeatFor, WARM_UP_MS } from './pairs.js';
import { type Engine, solveWorkload, type Workload } from './workloads.js';

const TIMED_MS = 80;

const workload: Workload = deserialize(readFileSync(0));
const solve = (): unknown => solveWorkload(workload, process.argv[2] as Engine);
const coldMs = repeatFor(0, solve);
repeatFor(WARM_UP_MS, solve);
print(JSON.stringify({ coldMs, warmMs: repeatFor(TIMED_MS, solve) } satisfies Sample));
