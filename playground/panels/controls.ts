// The controls that choose the puzzle: its kind, an example, its size, its legend, its choices, and Clear.
import { type PuzzleDocument, withKind, withScenario } from '../document/document.js';
import { emptied, largestSide, withLegend, withSide } from '../document/drawing.js';
import { EXAMPLES } from '../document/examples.js';
import { LEGEND_NAMES, LEGENDS, type LegendName } from '../document/legends.js';
import { ownChoices } from '../document/query.js';
import { indexInView, inView, type Scenario, withChoices } from '../document/scenario.js';
import { byId, radio } from '../dom.js';
import { RuleControls } from './rule-controls.js';

const KINDS = ['clean', 'gather'] as const;
const SIDES = ['width', 'height'] as const;

export class Controls {
  private readonly examples = byId<HTMLSelectElement>('examples');
  private readonly legend = byId<HTMLSelectElement>('legend');
  private readonly roundTrip = byId<HTMLInputElement>('round-trip');
  private readonly rules: RuleControls;

  constructor(edit: (change: (present: PuzzleDocument) => PuzzleDocument) => void) {
    const editScenario = (change: (scenario: Scenario) => Scenario): void =>
      edit((present) => withScenario(present, change(present.scenario)));

    for (const [name, { kind }] of Object.entries(EXAMPLES))
      byId(`${kind}-examples`).append(new Option(name));
    for (const name of LEGEND_NAMES) this.legend.append(new Option(LEGENDS[name].label, name));

    for (const kind of KINDS) radio('kind', kind).onchange = () => edit((present) => withKind(present, kind));
    for (const side of SIDES) {
      const field = byId<HTMLInputElement>(side);
      field.onchange = () => editScenario((scenario) => withSide(scenario, side, field.valueAsNumber));
    }
    this.examples.onchange = () => editScenario(() => EXAMPLES[this.examples.value]);
    this.legend.onchange = () =>
      editScenario((scenario) => withLegend(scenario, this.legend.value as LegendName));
    this.roundTrip.onchange = () =>
      editScenario((scenario) => withChoices(scenario, { roundTrip: this.roundTrip.checked }));
    this.rules = new RuleControls((readRule) =>
      editScenario((scenario) => withChoices(scenario, readRule())),
    );
    byId('clear').onclick = () => editScenario(emptied);
  }

  show(scenario: Scenario): void {
    const puzzle = inView(scenario)?.puzzle;
    document.body.dataset.kind = scenario.kind;
    radio('kind', scenario.kind).checked = true;

    const isOnShow = ({ kind, text }: Scenario): boolean => kind === scenario.kind && text === scenario.text;
    this.examples.value = Object.keys(EXAMPLES).find((name) => isOnShow(EXAMPLES[name])) ?? '';
    this.legend.value = scenario.legend;
    const own = ownChoices(scenario, indexInView(scenario));
    this.roundTrip.checked = own.roundTrip ?? scenario.roundTrip;
    this.roundTrip.disabled = own.roundTrip !== undefined;
    this.rules.show(scenario, own);
    for (const side of SIDES) {
      const field = byId<HTMLInputElement>(side);
      field.disabled = !puzzle;
      field.max = puzzle ? `${largestSide(scenario, side)}` : '';
      field.value = field.defaultValue = `${puzzle?.[side] ?? ''}`;
    }
  }
}
