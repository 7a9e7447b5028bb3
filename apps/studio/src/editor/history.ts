// The steps that undo and redo go through. Each function gives a new history.
const PAUSE_MS = 700;
const MOST_STEPS = 200;

export interface Step<Value> {
  value: Value;
  /** The screen on which it was changed. */
  address: string;
}

export interface History<Value> {
  undo: Step<Value>[];
  redo: Step<Value>[];
  /** The change that the next one may continue. */
  last?: Change;
}

export interface Change {
  path: string;
  time: number;
}

export type Direction = 'undo' | 'redo';

/** A drag, or a burst of typing in one field, is one step. */
export function withChange<Value>(
  { undo, last }: History<Value>,
  before: Step<Value>,
  change: Change,
): History<Value> {
  const continues = last?.path === change.path && change.time - last.time < PAUSE_MS;
  return { undo: continues ? undo : [...undo, before].slice(-MOST_STEPS), redo: [], last: change };
}

/** The step to go to from the value `now`, if there is one, and the history after it. */
export function travel<Value>(history: History<Value>, direction: Direction, now: Value) {
  const step = history[direction].at(-1);
  if (!step) return undefined;
  const left = history[direction].slice(0, -1);
  const back = [...history[direction === 'undo' ? 'redo' : 'undo'], { ...step, value: now }];
  return { step, history: direction === 'undo' ? { undo: left, redo: back } : { undo: back, redo: left } };
}

export function mapHistory<Value>(
  { undo, redo }: History<Value>,
  change: (value: Value) => Value,
): History<Value> {
  const changeStep = (step: Step<Value>) => ({ ...step, value: change(step.value) });
  return { undo: undo.map(changeStep), redo: redo.map(changeStep) };
}
