// Compiles the two modules of kernels, and writes build/kernels.js in the form that each host can load.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { runTool } from './run-tool.js';
import { membersOf } from './signatures.js';

export const MODULES = [
  { entry: 'assembly/index.ts', file: 'rooms', getter: 'roomModule', type: 'RoomKernels' },
  { entry: 'assembly/boards.ts', file: 'boards', getter: 'boardModule', type: 'BoardKernels' },
];

type Module = (typeof MODULES)[number];

export async function compileKernels(target: 'release' | 'checked', folder: string): Promise<void> {
  await Promise.all(
    MODULES.map(({ entry, file }) => {
      const outputs = ['--outFile', `${folder}/${file}.wasm`, '--textFile', `${folder}/${file}.wat`];
      return runTool('assemblyscript/bin/asc.js', entry, '--target', target, ...outputs);
    }),
  );
}

/** The library has the bytes within it, so that no bundler needs setting up. */
export function embedKernels(): void {
  const getters = forEachModule(({ file, getter }) => {
    const base64 = readFileSync(`build/${file}.wasm`, 'base64');
    return `export const ${getter} = () => new WebAssembly.Module(decode('${base64}'));`;
  });
  writeFileSync('build/kernels.js', `${DECODER}\n${getters}\n`);
  const declarations = forEachModule(
    ({ entry, getter, type }) => `export declare const ${getter}: () => WebAssembly.Module;
export interface ${type} {\n  memory: WebAssembly.Memory;\n${membersOf(entry, 'number')}}`,
  );
  writeFileSync('build/kernels.d.ts', `${declarations}\n`);
}

/** The command reads a file beside it, which is the quickest. */
export const kernelsFromFiles = replaceKernels(
  ({ file, getter }) =>
    `export const ${getter} = () => new WebAssembly.Module(require('node:fs').readFileSync(__dirname + '/${file}.wasm'));`,
);

/** Cloudflare Workers compile no bytes, and give an imported `.wasm` file as a module. */
export const kernelsByImport = replaceKernels(
  ({ file, getter }) => `import ${file} from './${file}.wasm'; export const ${getter} = () => ${file};`,
);

function forEachModule(line: (module: Module) => string): string {
  return MODULES.map(line).join('\n');
}

function replaceKernels(line: (module: Module) => string): Plugin {
  return {
    name: 'kernels',
    setup: (build) =>
      build.onLoad({ filter: /build[\\/]kernels\.js$/ }, () => ({ contents: forEachModule(line) })),
  };
}

// A plain loop is several times as fast as `Uint8Array.from` in code that runs only once.
const DECODER = `function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}`;
