// The tools. Those for rules stay folded away until they are asked for, or a text has a legend with rules.
import { COSTS, KEY_NAMES, type LegendName, type Tile } from '../document/legends.js';
import { legendOf } from '../document/parsing.js';
import type { Scenario } from '../document/scenario.js';
import { byId, checkedRadio, radio } from '../dom.js';

/** The field that says which cost, arrow, key or door a tool draws. A key and its door share one. */
const VARIANT_FIELDS: Record<string, string | undefined> = {
  cost: 'cost',
  arrow: 'arrow',
  key: 'key-name',
  door: 'key-name',
};

export class Toolbar {
  private readonly toggle = byId('more-tools');
  private readonly ruleTools = byId('rule-tools');
  private legend?: LegendName;

  constructor() {
    byId('cost').append(...COSTS.map((cost) => new Option(cost)));
    this.toggle.onclick = () => this.unfold(Boolean(this.ruleTools.hidden));
    for (const field of this.ruleTools.querySelectorAll('select')) {
      field.onchange = () => {
        if (VARIANT_FIELDS[checkedRadio('tool').value] === field.id) return;
        radio('tool', field.id === 'key-name' ? 'key' : field.id).checked = true;
      };
    }
  }

  /** There is none while the tool is Pan. */
  get tile(): Tile | undefined {
    const tool = checkedRadio('tool').value;
    const field = VARIANT_FIELDS[tool];
    if (tool === 'pan') return undefined;
    return (field ? `${tool} ${byId<HTMLSelectElement>(field).value}` : tool) as Tile;
  }

  show(scenario: Scenario): void {
    const toolKind = checkedRadio('tool').closest<HTMLElement>('[data-for]')?.dataset.for ?? scenario.kind;
    if (toolKind !== scenario.kind) radio('tool', 'target').checked = true;
    if (scenario.legend === this.legend) return;
    this.legend = scenario.legend;
    if (legendOf(scenario).has('door a')) this.unfold(true);

    const field = byId<HTMLSelectElement>('key-name');
    const chosen = field.value;
    const names = KEY_NAMES[scenario.legend === 'vault' ? 'vault' : 'level'];
    field.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
  }

  private unfold(isOpen: boolean): void {
    this.ruleTools.hidden = !isOpen;
    this.toggle.setAttribute('aria-expanded', `${isOpen}`);
    if (!isOpen && this.ruleTools.contains(checkedRadio('tool'))) radio('tool', 'wall').checked = true;
  }
}
