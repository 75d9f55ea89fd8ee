// Undo and Redo, as buttons and as keys. They replace the browser's own, which knows only single fields.
import type { History } from '../document/history.js';
import { byId, setAvailable } from '../dom.js';

export function setUpUndo(undoEdit: () => void, redo: () => void): void {
  const undo = (): void => {
    if (!dropTypedValue()) undoEdit();
  };
  byId('undo').onclick = undo;
  byId('redo').onclick = redo;
  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // A keyboard without Latin letters has its shortcuts where an American one does.
    const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (letter !== 'Z' && !(letter === 'Y' && event.ctrlKey)) return;
    event.preventDefault();
    if (letter === 'Y' || event.shiftKey) redo();
    else undo();
  });
  // The Edit menu, and a shake of the phone.
  addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    if (event.inputType === 'historyRedo') redo();
    else undo();
  });
}

/** Drops what is typed into a field but not yet applied, and returns whether there was any. */
function dropTypedValue(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('input[type=number], input[type=text]');
  const field = [...fields].find(({ value, defaultValue }) => value !== defaultValue);
  if (field) field.value = field.defaultValue;
  return field !== undefined;
}

export function showUndo({ past, future }: History<unknown>): void {
  setAvailable(byId('undo'), past.length > 0);
  setAvailable(byId('redo'), future.length > 0);
}
