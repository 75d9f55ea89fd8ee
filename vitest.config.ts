import { defineConfig } from 'vitest/config';

// The timeouts only catch hangs. Speed is measured by `npm run bench`, never by a test.
const patience = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/system/**'], ...patience } },
      { test: { name: 'system', include: ['tests/system/*.test.ts'], fileParallelism: false, ...patience } },
    ],
  },
});
