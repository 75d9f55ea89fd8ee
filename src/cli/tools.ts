// The entry of everything but solving.
import { InputError, quote } from '../puzzle/errors.js';
import { bench } from './bench/command.js';
import { EXIT, exitAfter } from './exit.js';
import { generate } from './generate/command.js';
import { helpFor } from './help.js';
import { print } from './stdio.js';
import { stress } from './stress/command.js';
import { args, command, ownWords, wantsHelp, wantsVersion } from './words.js';

const TOOLS = new Map(Object.entries({ generate, stress, bench }));

async function runTool(): Promise<number> {
  if (wantsHelp || wantsVersion) {
    print(wantsHelp ? helpFor(ownWords) : `${require('gridsolve/package.json').version}\n`);
    return EXIT.proven;
  }
  const tool = TOOLS.get(command);
  if (tool) return tool(args);
  const problem = command === undefined ? 'a command is missing' : `there is no command ${quote(command)}`;
  throw new InputError(`${problem}; use clean, gather, verify, generate, stress or bench, or see --help`);
}

exitAfter(runTool);
