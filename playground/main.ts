// The page has one document with one history. Every control asks for an edit here, and nothing else changes
// the document. What is on the screen, in the address and in storage is then made from it.
//
//   controls, text, grid, links ──edit──▶ history ──▶ Page (panels, solver) and SessionStore (address, storage)
import { documentOf, type PuzzleDocument, withFormat, withScenario } from './document/document.js';
import { drawn } from './document/drawing.js';
import { isInputError } from './document/errors.js';
import { OPENING_SCENARIOS } from './document/examples.js';
import { amended, historyOf, recorded, redone, undone } from './document/history.js';
import { scenarioOfLink } from './document/link.js';
import { replaced, type Scenario, scenarioOf, typed } from './document/scenario.js';
import type { Work } from './document/session.js';
import { byId, copy, ignoreHeldEnter, isAvailable } from './dom.js';
import { Grid } from './grid/grid.js';
import type { Stroke } from './grid/pointers.js';
import { Page } from './page.js';
import { Controls } from './panels/controls.js';
import { Handover } from './panels/handover.js';
import { showLoss } from './panels/messages.js';
import { PuzzleList } from './panels/puzzle-list.js';
import { type TextChange, TextEditor } from './panels/text-editor.js';
import { Toolbar } from './panels/toolbar.js';
import { setUpUndo, showUndo } from './panels/undo.js';
import { setUpRace } from './race/race.js';
import { SessionStore } from './session-store.js';

const store = new SessionStore(showLoss);
/** The work of a tab in which nothing has opened yet. It is no step to go back to. */
const NO_WORK = historyOf(documentOf(scenarioOf('clean', '')));
let work = store.restore() ?? NO_WORK;

const controls = new Controls(edit);
const toolbar = new Toolbar();
const page = new Page({
  controls,
  toolbar,
  grid: new Grid(beginStroke),
  handover: new Handover(),
  list: new PuzzleList(view),
  textEditor: new TextEditor(editText),
  onFormat: (format) => edit((present) => withFormat(present, format)),
  onSkipLink: skipDamagedLink,
});

function show(complaint = ''): void {
  showUndo(work);
  page.show(work.present.scenario, complaint);
}

function adopt(next: Work): void {
  if (next !== work) store.keepEdit(next);
  work = next;
  show();
}

/** What the library or the document refuses changes nothing, and the reason is shown beside the count. */
function attempt(action: () => void, refuse: (reason: string) => void): void {
  try {
    action();
  } catch (error) {
    if (!isInputError(error)) throw error;
    refuse(error.message);
  }
}

function edit(change: (present: PuzzleDocument) => PuzzleDocument, run?: string): void {
  attempt(
    () => adopt(recorded(work, change(work.present), run)),
    (reason) => {
      show(`Not changed: ${reason}.`);
      byId('verdict').scrollIntoView({ block: 'nearest' });
    },
  );
}

function editText(text: string, change: TextChange): void {
  const run = change === 'insert' || change === 'delete' ? change : undefined;
  edit(
    (present) => withScenario(present, (change === 'replace' ? replaced : typed)(present.scenario, text)),
    run,
  );
}

function view(shown: number): void {
  adopt(amended(work, withScenario(work.present, { ...work.present.scenario, shown })));
}

/** Each time that a stroke grows it is drawn afresh on the work that it began with, so it makes one step. */
function beginStroke(): Stroke | undefined {
  const tool = toolbar.tile;
  if (!tool) return undefined;
  const before = work;
  let latest = work;
  const replace = (next: () => Work): void => {
    // Another edit, such as an Undo by key, ends the stroke.
    if (work !== latest) return;
    attempt(
      () => adopt(next()),
      (reason) => show(`Not drawn: ${reason}.`),
    );
    latest = work;
  };
  return {
    draw: (cells) =>
      replace(() =>
        recorded(before, withScenario(before.present, drawn(before.present.scenario, cells, tool))),
      ),
    cancel: () => replace(() => before),
  };
}

/** A scenario from a link is one more step of the work in this tab, or the start of it. */
function opened(scenario: Scenario): Work {
  return work === NO_WORK
    ? historyOf(documentOf(scenario))
    : recorded(work, withScenario(work.present, scenario));
}

/** A link stays in the address as it came until the next edit, so that a damaged one can be mended. */
function arrive(): void {
  const left = store.arrive();
  const openAddress = (): void => {
    const fallback = work === NO_WORK ? OPENING_SCENARIOS.clean : work.present.scenario;
    work = left ? recorded(work, left) : opened(location.hash ? scenarioOfLink(location.hash) : fallback);
    if (left) store.keepEdit(work);
    else store.keep(work);
    show();
  };
  attempt(openAddress, (reason) => {
    showUndo(work);
    page.showDamagedLink(work.present.scenario, reason);
  });
}

function skipDamagedLink(): void {
  if (work === NO_WORK) work = opened(OPENING_SCENARIOS.clean);
  store.keepEdit(work);
  show();
}

async function copyLink(button: HTMLElement): Promise<void> {
  if (!isAvailable(button)) return;
  if (!store.writeAddress(work.present.scenario))
    show('This text is too long for a link. Download the puzzle.');
  else if (!(await copy(button, location.href)))
    show('The browser refused to copy. The link is in the address bar.');
}

setUpUndo(
  () => adopt(undone(work)),
  () => adopt(redone(work)),
);
setUpRace();
ignoreHeldEnter();
byId('share').onclick = () => copyLink(byId('share'));
addEventListener('popstate', arrive);
// A page that comes back from the browser's cache has missed what later pages stored.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  work = store.restore() ?? work;
  arrive();
});
arrive();
