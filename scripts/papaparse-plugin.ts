// Bundles papaparse so that importing it does nothing. As published, it sets itself up at once, which would slow
// every start, and would keep it in the bundle of a program that reads no table.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { resolve } from './run-tool.js';

/** For the word `global` in the code of its workers, publint would take the whole bundle for CommonJS. */
function readSource(path: string): string {
  return readFileSync(path, 'utf8').replace('global.IS_PAPA_WORKER', 'self.IS_PAPA_WORKER');
}

export const papaparseOnFirstUse: Plugin = {
  name: 'papaparse on first use',
  setup(build) {
    build.onResolve({ filter: /^papaparse\/papaparse\.min\.js$/ }, ({ path }) => ({ path: resolve(path) }));
    build.onLoad({ filter: /papaparse\.min\.js$/ }, ({ path }) => ({
      contents: `
        function load(module, exports, define) {
          ${readSource(path)}
          return module.exports;
        }
        let papa;
        export default { parse: (text, config) => (papa ??= load({}, {})).parse(text, config) };`,
    }));
  },
};
