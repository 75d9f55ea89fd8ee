// Runs what the README and the manual show, so that they stay true.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, ENV, ROOT, run } from './support/command.js';

const PAGES = [
  'README.md',
  ...(existsSync(join(ROOT, 'CHANGELOG.md')) ? ['CHANGELOG.md'] : []),
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
const execute = (command, ...args) => spawnSync(command, args, { cwd: ROOT, env: ENV, encoding: 'utf8' });
const withoutBlocks = (text) => text.replace(/^```[\s\S]*?^```/gm, '');

/** GitHub's anchors: a heading in lower case, with hyphens for spaces and no punctuation. Repeats get -1, -2 and so on. */
function anchorsOf(page) {
  const slugs = [...withoutBlocks(read(page)).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  });
}

describe.each(PAGES)('%s', (page) => {
  const text = read(page);

  // A `console` block is commands after "$ ", each followed by all that it prints.
  const transcripts = blocks(text, 'console').flatMap((block) => block.split(/^\$ /m).slice(1));
  test.each(transcripts.map((transcript) => transcript.split(/\n(.*)/s)))('$ %s', (line, printed) => {
    const script = `exec 2>&1; gridsolve() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line.replaceAll('npx ', '')}`;
    expect(execute('sh', '-c', script).stdout.trimEnd()).toBe(printed.trimEnd());
  });

  // In a `js` block, "expression; // → value" is an assertion.
  test.each(blocks(text, 'js'))('sample %#', (sample) => {
    const code = sample.replace(/^( *)(.+);\s+\/\/ → (.+)$/gm, '$1assert.deepStrictEqual($2, $3);');
    expect(code).toContain('assert.');
    const { stderr, status } = execute(
      process.execPath,
      '--input-type=module',
      '-e',
      `import assert from 'node:assert';${code}`,
    );
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  });

  test('its links lead to a file, and to a heading if they name one', () => {
    const links = [...withoutBlocks(text).matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
    const isBroken = (link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    };
    expect(links.filter(isBroken)).toEqual([]);
  });
});

test("the README's picture is what the command draws", () => {
  expect(run(['clean', '--format', 'svg', join(ROOT, 'examples/rooms.txt')]).stdout).toBe(
    read('docs/rooms.svg'),
  );
});
