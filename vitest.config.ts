import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// The timeouts only catch hangs. Speed is measured by `npm run bench`, never by a test.
const patience = { testTimeout: 180_000, hookTimeout: 300_000 };
const CHECKED_KERNELS = resolve('tests/support/checked-kernels.ts');

export default defineConfig({
  test: {
    // By default vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/system/**', 'tests/**/*.slow.test.ts', 'tests/checked/**'],
          ...patience,
        },
      },
      {
        resolve: { alias: [{ find: /^.*\/build\/kernels\.js$/, replacement: CHECKED_KERNELS }] },
        test: {
          name: 'checked',
          include: ['tests/{checked,engine}/*.test.ts', 'tests/solve/short-list.test.ts'],
          // It runs the built package, which has the release kernels.
          exclude: ['tests/engine/memory.test.ts'],
          globalSetup: CHECKED_KERNELS,
          ...patience,
        },
      },
      {
        test: {
          name: 'system',
          include: ['tests/system/*.test.ts', 'tests/**/*.slow.test.ts'],
          fileParallelism: false,
          ...patience,
        },
      },
    ],
  },
});
