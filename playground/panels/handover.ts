// Takes the puzzle in view off the page: as a file, a command, a picture or a result.
import { toSvg } from 'gridsolve';
import { commandOf, fileOf, nameOf, scriptOf } from '../document/handout.js';
import { read } from '../document/parsing.js';
import { indexInView, type Scenario } from '../document/scenario.js';
import { byId, copy, download, element, isAvailable, setAvailable, setText } from '../dom.js';
import { cutOff } from '../solving/playback.js';
import type { Result } from '../solving/protocol.js';
import type { Answer } from '../solving/solver.js';

interface Subject {
  scenario: Scenario;
  index: number;
  name: string;
  answer: Answer;
}

export class Handover {
  private subject?: Subject;

  constructor() {
    this.offer('copy-command', async ({ scenario, index }) => {
      const isCopied = await copy(byId('copy-command'), scriptOf(scenario, index));
      setText(
        byId('copy-refusal'),
        isCopied ? '' : 'The browser refused to copy. Download the puzzle instead.',
      );
      byId('copy-refusal').scrollIntoView({ block: 'nearest' });
    });
    this.offer('save-puzzle', ({ scenario, index, name }) =>
      download(`${name}.txt`, 'text/plain', fileOf(scenario, index)),
    );
    this.offer('save-picture', ({ name, answer }) =>
      download(`${name}.svg`, 'image/svg+xml', pictureOf(answer)),
    );
    this.offer('save-result', (subject) =>
      download(`${subject.name}.json`, 'application/json', resultLineOf(subject)),
    );
  }

  /** There is no answer while the text has an error. */
  show(scenario: Scenario, answer: Answer | undefined): void {
    const index = indexInView(scenario);
    const name = nameOf(scenario, index);
    this.subject = answer && { scenario, index, name, answer };
    const command = answer ? `${commandOf(scenario, index)} ${name}.txt` : '';
    if (byId('command').textContent !== command)
      byId('command').replaceChildren(
        ...(command.match(/\S+ ?/g) ?? []).map((word) => element('span', '', word)),
      );
    for (const id of ['copy-command', 'save-puzzle']) setAvailable(byId(id), answer !== undefined);
    // A room that the solver refuses cannot be drawn either.
    setAvailable(
      byId('save-picture'),
      answer !== undefined && (answer.result !== undefined || !answer.failure),
    );
    setAvailable(byId('save-result'), answer?.result !== undefined);
  }

  private offer(id: string, action: (subject: Subject) => void): void {
    byId(id).onclick = () => this.subject && isAvailable(byId(id)) && action(this.subject);
  }
}

/** The result with the bound that the page shows, which a later round may have raised. */
function resultOf({ result, lowerBound }: Answer): Result | undefined {
  return result?.status === 'feasible' ? { ...result, lowerBound } : result;
}

function pictureOf(answer: Answer): string {
  const result = resultOf(answer);
  const { puzzle } = answer;
  return toSvg(
    puzzle,
    result?.status === 'infeasible' ? { ...result, unreachable: cutOff(puzzle, result) } : result,
  );
}

/** As the command prints it with `--format json`. */
function resultLineOf({ scenario, index, answer }: Subject): string {
  const id = read(scenario).sections[index].entry?.fields.id;
  return `${JSON.stringify({ id, ...resultOf(answer) })}\n`;
}
