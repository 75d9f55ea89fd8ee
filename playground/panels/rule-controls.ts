// A control for each rule that holds one plain value: a list of words, a field for a number, or a checkbox.
import { flagOf, parseRule, spellRule } from '../../src/puzzle/rules.js';
import { CHOICES, type Choice, type Choices, type ChosenRules, isOn } from '../document/choices.js';
import { byId, element } from '../dom.js';
import { DIRECTION_NAMES } from '../grid/cell-words.js';

type Control = HTMLInputElement | HTMLSelectElement;

export class RuleControls {
  private readonly panel = byId<HTMLDetailsElement>('more-rules');
  private readonly controls = new Map(CHOICES.map((choice) => [choice, createControl(choice)]));
  private readonly cover = byId<HTMLInputElement>('cover');
  private hadRules = false;

  /** `readRule` throws an InputError if what was typed is not valid. */
  constructor(onChoice: (readRule: () => Partial<Choices>) => void) {
    this.cover.onchange = () => onChoice(() => ({ cover: this.cover.checked || undefined }));
    for (const [choice, control] of this.controls) {
      const parts = control.type === 'checkbox' ? [control, ` ${choice.label}`] : [choice.label, control];
      const label = element('label', control.type === 'checkbox' ? 'choice' : 'row choice', ...parts);
      label.title = choice.help;
      this.panel.append(label);
      control.onchange = () => onChoice(() => ({ [choice.name]: valueIn(control, choice) }));
    }
  }

  /** What a line of JSON settles for itself shows here, but only an edit of that line changes it. */
  show(chosen: Choices, own: ChosenRules): void {
    const rules = { ...chosen, ...own };
    this.cover.checked = chosen.cover === true;
    let hasRules = this.cover.checked;
    for (const [{ name, needs }, control] of this.controls) {
      if ('checked' in control && control.type === 'checkbox') control.checked = rules[name] === true;
      else control.value = isOn(rules[name]) ? spellRule(name, rules[name]) : '';
      if ('defaultValue' in control) control.defaultValue = control.value;
      const applies = needs.length === 0 || needs.some((need) => need === 'end' || isOn(rules[need]));
      control.disabled = own[name] !== undefined || !applies;
      hasRules ||= applies && isOn(rules[name]);
    }
    if (hasRules && !this.hadRules) this.panel.open = true;
    this.hadRules = hasRules;
  }
}

function createControl({ name, words, placeholder, constants = {} }: Choice): Control {
  const id = flagOf(name);
  if (words) {
    const select = Object.assign(document.createElement('select'), { id, className: 'rule-value' });
    const names: Record<string, string | undefined> = DIRECTION_NAMES;
    select.append(
      new Option('off', ''),
      ...words.map((word) => new Option(names[word] ?? word.replaceAll('-', ' '), word)),
    );
    return select;
  }
  const input = Object.assign(document.createElement('input'), { id });
  if (!placeholder) return Object.assign(input, { type: 'checkbox' });
  const hint = ['a number', ...Object.keys(constants)].join(' or ');
  return Object.assign(input, {
    type: 'text',
    className: 'rule-value',
    placeholder: hint,
    spellcheck: false,
  });
}

function valueIn(control: Control, { name, label }: Choice): unknown {
  if ('checked' in control && control.type === 'checkbox') return control.checked || undefined;
  const text = control.value.trim();
  return text === '' ? undefined : parseRule(name, text, `"${label}"`);
}
