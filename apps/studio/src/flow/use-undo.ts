import { useEffect, useRef, useState } from 'react';
import type { Leaf } from '../forms/field';

const PAUSE_MS = 700;
const MOST_STEPS = 100;

/** Gives a way to step back through a field's values, if there is one. A drag, or a burst of typing, is one step. */
export function useUndo<Value>(field: Leaf<Value>): (() => void) | undefined {
  const [past, setPast] = useState<(Value | undefined)[]>([]);
  const last = useRef({ value: field.value, time: 0 });
  useEffect(() => {
    const { value, time } = last.current;
    if (value === field.value) return;
    if (Date.now() - time > PAUSE_MS) setPast((steps) => [...steps, value].slice(-MOST_STEPS));
    last.current = { value: field.value, time: Date.now() };
  }, [field.value]);

  function undo() {
    last.current = { value: past.at(-1), time: 0 };
    field.set(past.at(-1));
    setPast(past.slice(0, -1));
  }
  return past.length ? undo : undefined;
}
