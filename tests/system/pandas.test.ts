import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, ENV, ROOT, scratchFolder } from '../support/command.js';
import { installed } from '../support/runtimes.js';

const file = scratchFolder();

test('the pandas recipe gives each row its own result', () => {
  const command = file('gridsolve', `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`);
  chmodSync(command, 0o755);
  const env = { ...ENV, PATH: `${dirname(command)}:${ENV.PATH}` };
  const { stdout, status } = spawnSync(
    installed('pandas/bin/python'),
    [join(ROOT, 'examples/data-frame.py')],
    { env, encoding: 'utf8' },
  );
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: 'level,status,moves,route\nhall,optimal,5,RDRRU\ncellar,infeasible,-1,\ntypo,error,,\n',
  });
});
