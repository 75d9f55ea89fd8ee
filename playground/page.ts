// Shows a scenario in every panel, has it solved, and shows the answers as they come.

import { type Format, read } from './document/parsing.js';
import { asked } from './document/query.js';
import { indexInView, inView, type Scenario } from './document/scenario.js';
import { byId, setAvailable } from './dom.js';
import type { Grid } from './grid/grid.js';
import type { Controls } from './panels/controls.js';
import type { Handover } from './panels/handover.js';
import { Messages } from './panels/messages.js';
import { Player } from './panels/player.js';
import { listedAround, type PuzzleList } from './panels/puzzle-list.js';
import type { TextEditor } from './panels/text-editor.js';
import type { Toolbar } from './panels/toolbar.js';
import { Verdict } from './panels/verdict.js';
import { playbackOf } from './solving/playback.js';
import type { Result } from './solving/protocol.js';
import { type Answer, Solver } from './solving/solver.js';

/** The panels that make edits, and the edits that a message can offer. */
interface Editors {
  controls: Controls;
  toolbar: Toolbar;
  grid: Grid;
  handover: Handover;
  list: PuzzleList;
  textEditor: TextEditor;
  onFormat(format: Format): void;
  onSkipLink(): void;
}

export class Page {
  private readonly solver = new Solver(() => this.showAnswers());
  private readonly verdict = new Verdict(() => this.solver.toggle());
  private readonly messages = new Messages((format) => this.editors.onFormat(format));
  private readonly player = new Player((position) => this.editors.grid.showPosition(position));
  private shown?: { scenario: Scenario; complaint: string; answers: Answer[]; answer?: Answer };
  private playing?: Result;

  constructor(private readonly editors: Editors) {}

  /** The complaint says why an edit was refused. */
  show(scenario: Scenario, complaint: string): void {
    this.showEditors(scenario);
    setAvailable(byId('share'), true);
    const index = indexInView(scenario);
    const { first, end } = listedAround(index);
    const listed = read(scenario).puzzles.slice(first, end);
    const answers = this.solver.ask(
      listed.map((_, place) => asked(scenario, first + place)),
      index - first,
    );
    const answer = answers.at(index - first);
    if (answer !== this.shown?.answer) this.player.rewind();
    this.shown = { scenario, complaint, answers, answer };
    this.showSolution(scenario, answer);
    this.showAnswers();
  }

  /** Nothing is solved meanwhile, since any count would be taken for the answer to the link. */
  showDamagedLink(scenario: Scenario, reason: string): void {
    const { list, handover, onSkipLink } = this.editors;
    this.shown = undefined;
    this.solver.ask([], 0);
    this.showEditors(scenario);
    this.showSolution(scenario, undefined);
    list.hide();
    setAvailable(byId('share'), false);
    handover.show(scenario, undefined);
    this.verdict.show('Damaged link');
    this.messages.showDamagedLink(reason, onSkipLink);
  }

  private showEditors(scenario: Scenario): void {
    const { controls, toolbar, list, textEditor } = this.editors;
    controls.show(scenario);
    toolbar.show(scenario);
    textEditor.show(scenario);
    list.showScenario(scenario);
  }

  private showAnswers(): void {
    if (!this.shown) return;
    const { scenario, complaint, answers, answer } = this.shown;
    this.editors.list.showAnswers(answers);
    this.editors.handover.show(scenario, answer);
    this.verdict.show(answer ?? 'Check the text');
    this.messages.show(scenario, complaint || answer?.failure, answer?.explanation);
    if (answer?.result !== this.playing) this.showSolution(scenario, answer);
  }

  private showSolution(scenario: Scenario, answer: Answer | undefined): void {
    const puzzle = inView(scenario)?.puzzle;
    const playback = answer && playbackOf(answer.puzzle, answer.result);
    this.playing = answer?.result;
    this.editors.grid.show(puzzle && playback && { puzzle, playback });
    this.player.setLength(playback?.moves ?? 0);
  }
}
