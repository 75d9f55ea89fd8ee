// The controls that choose the puzzle: its kind, an example, its size, its legend, its choices, and Clear.
import { type PuzzleDocument, withFormat, withKind, withSheet } from '../document/document.js';
import { emptied, largestSide, withSide } from '../document/drawing.js';
import { EXAMPLES } from '../document/examples.js';
import { LEGEND_NAMES, LEGENDS, type LegendName } from '../document/legends.js';
import { ownChoices } from '../document/query.js';
import { indexInView, inView, type Sheet, withChoices } from '../document/sheet.js';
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
    const editSheet = (change: (sheet: Sheet) => Sheet): void =>
      edit((present) => withSheet(present, change(present.sheet)));

    for (const [name, { kind }] of Object.entries(EXAMPLES))
      byId(`${kind}-examples`).append(new Option(name));
    for (const name of LEGEND_NAMES) this.legend.append(new Option(LEGENDS[name].label, name));

    for (const kind of KINDS) radio('kind', kind).onchange = () => edit((present) => withKind(present, kind));
    for (const side of SIDES) {
      const field = byId<HTMLInputElement>(side);
      field.onchange = () => editSheet((sheet) => withSide(sheet, side, field.valueAsNumber));
    }
    this.examples.onchange = () => editSheet(() => EXAMPLES[this.examples.value]);
    this.legend.onchange = () =>
      edit((present) => withFormat(present, { kind: 'clean', legend: this.legend.value as LegendName }));
    this.roundTrip.onchange = () =>
      editSheet((sheet) => withChoices(sheet, { roundTrip: this.roundTrip.checked }));
    this.rules = new RuleControls((readRule) => editSheet((sheet) => withChoices(sheet, readRule())));
    byId('clear').onclick = () => editSheet(emptied);
  }

  show(sheet: Sheet): void {
    const puzzle = inView(sheet)?.puzzle;
    document.body.dataset.kind = sheet.kind;
    radio('kind', sheet.kind).checked = true;

    const isOnShow = ({ kind, text }: Sheet): boolean => kind === sheet.kind && text === sheet.text;
    this.examples.value = Object.keys(EXAMPLES).find((name) => isOnShow(EXAMPLES[name])) ?? '';
    this.legend.value = sheet.legend;
    const own = ownChoices(sheet, indexInView(sheet));
    this.roundTrip.checked = own.roundTrip ?? sheet.roundTrip;
    this.roundTrip.disabled = own.roundTrip !== undefined;
    this.rules.show(sheet, own);
    for (const side of SIDES) {
      const field = byId<HTMLInputElement>(side);
      field.disabled = !puzzle;
      field.max = puzzle ? `${largestSide(sheet, side)}` : '';
      field.value = field.defaultValue = `${puzzle?.[side] ?? ''}`;
    }
  }

  /** Drops a size that is typed but not yet applied, and returns whether there was one. */
  dropTypedSize(): boolean {
    const fields = SIDES.map((side) => byId<HTMLInputElement>(side));
    const field = fields.find(({ value, defaultValue }) => value !== defaultValue);
    if (field) field.value = field.defaultValue;
    return field !== undefined;
  }
}
