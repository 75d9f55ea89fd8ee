// Compiles the kernels in assembly/portable/ to JavaScript, for the TypeScript engine.
//
// A kernel keeps its state in the variables of its module, and each WebAssembly instance has its own set of those.
// To match that, each entry point becomes the body of a function, and each call of it makes a new instance.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { membersOf } from './signatures.js';

/** Each has the name of its instances' type. */
const ENTRY_POINTS = {
  SearchKernels: 'assembly/portable/searches.ts',
  BoardTable: 'assembly/portable/board-table.ts',
  Placements: 'assembly/portable/placement.ts',
  Staircases: 'assembly/portable/staircase.ts',
};

const BUILTINS_IMPORT =
  "import { assert, ctz, i32, popcnt, u32, unchanged, unchanged as changetype } from '../src/engine/ts/builtins.ts';\n";
const OTHER_BUILTINS = {
  abs: 'Math.abs',
  clz: 'Math.clz32',
  max: 'Math.max',
  min: 'Math.min',
  trunc: 'Math.trunc',
  'i32.MAX_VALUE': '2147483647',
  'i64.MAX_VALUE': 'Infinity',
  f64: 'unchanged',
  i64: 'unchanged',
  u8: 'unchanged',
  'inline.always': 'unchanged',
};

/** Where a portable kernel imports another file of assembly/, JavaScript gets its twin in src/engine/ts/. */
const importTwins: Plugin = {
  name: 'import twins',
  setup: (build) =>
    build.onResolve({ filter: /^\.\.\// }, ({ path, resolveDir }) => {
      const file = relative('.', resolve(resolveDir, path)).replaceAll('\\', '/');
      return { path: `../${file.replace(/^assembly/, 'src/engine/ts')}.ts`, external: true };
    }),
};

/** A variable of the instance is slower than a number, and esbuild inlines constants only in a file with no imports. */
const inlineConstants: Plugin = {
  name: 'inline constants',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { imports, body } = splitImports(readFileSync(path, 'utf8'));
      const { code } = await build.esbuild.transform(withElementTypes(body), {
        loader: 'ts',
        format: 'esm',
        minifySyntax: true,
        define: OTHER_BUILTINS,
      });
      return { contents: imports + code, loader: 'ts' };
    }),
};

/** JavaScript needs a reserved array's element type at run time, so it becomes the first argument. */
function withElementTypes(source: string): string {
  return source.replace(/\b(reserve|reserveLasting)<(\w+)>\(/g, "$1('$2', ");
}

export async function compilePortableKernels(): Promise<void> {
  const { build } = await import('esbuild');
  for (const [type, entry] of Object.entries(ENTRY_POINTS)) {
    const { outputFiles } = await build({
      entryPoints: [entry],
      bundle: true,
      format: 'esm',
      write: false,
      plugins: [importTwins, inlineConstants],
    });
    const output = `build/portable-${basename(entry, '.ts')}`;
    writeFileSync(`${output}.js`, asFactory(`create${type}`, outputFiles[0].text));
    writeFileSync(`${output}.d.ts`, declarationsOf(type, entry));
  }
}

/** An instance has the module's exports, and `releaseArrays`, which sets its null pointers back to null. */
function asFactory(name: string, module: string): string {
  const { imports, body } = splitImports(module);
  const nullPointers = body.match(/\w+ = changetype\(0\)/g) ?? [];
  const exports = `return {\n  releaseArrays() { ${nullPointers.join(', ')} },`;
  return `${BUILTINS_IMPORT}${imports}\nexport function ${name}() {\n${body.replace(/^export \{/m, exports)}}\n`;
}

function declarationsOf(type: string, entry: string): string {
  return `import type { Block } from '../src/engine/memory.js';
export interface ${type} {\n${membersOf(entry, 'Block')}}
export declare function create${type}(): ${type} & { releaseArrays(): void };\n`;
}

function splitImports(module: string): { imports: string; body: string } {
  const statement = /^import [^;]*;\n/gm;
  return { imports: (module.match(statement) ?? []).join(''), body: module.replace(statement, '') };
}
