// Reads the signatures of the kernels from their source, so that TypeScript checks each call against the kernel itself.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DECLARATION = /^export function (\w+\([^)]*\): \S+) \{/gm;
const REEXPORT = /^export (?:\{([^}]*)\}|\*) from '(.*)';/gm;

/** The members of a TypeScript interface for what `file` exports, in which a pointer has the type `pointer`. */
export function membersOf(file: string, pointer: string): string {
  return signaturesIn(file)
    .map((signature) => `  ${signature};\n`)
    .join('')
    .replace(/\b(Span<\w+>|usize)/g, pointer)
    .replace(/\b[iuf](8|16|32|64)\b/g, 'number')
    .replace(/\bbool\b/g, 'boolean | number');
}

function signaturesIn(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const declared = Array.from(source.matchAll(DECLARATION), ([, signature]) => signature);
  const reexported = [...source.matchAll(REEXPORT)].flatMap(([, list, path]) => {
    const names: string[] | undefined = list?.match(/\w+/g) ?? undefined;
    const signatures = signaturesIn(join(dirname(file), `${path}.ts`));
    return signatures.filter((signature) => names?.includes(signature.split('(')[0]) ?? true);
  });
  return [...declared, ...reexported];
}
