import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import type { Fault } from '@wakil/client';
import { useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useForm } from '../forms/use-form';
import { type Direction, type History, mapHistory, travel, withChange } from './history';
import { isSame } from './merge';

/** A form with one history for all of its screens, and the keys for it. */
export function useUndoableForm<Value>(initial: Value, faults: Fault[]) {
  const history = useRef<History<Value>>({ undo: [], redo: [] });
  // All that one event changes is one step.
  const isStepOpen = useRef(false);
  // The inputs whose latest typing is not in the form, such as a sample or a chat message. They undo by themselves.
  const [ownInputs] = useState(() => new WeakSet<EventTarget>());
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const address = pathname + search;

  const form = useForm(initial, faults, (before, after, path) => {
    if (document.activeElement) ownInputs.delete(document.activeElement);
    if (isStepOpen.current || isSame(before, after)) return;
    isStepOpen.current = true;
    queueMicrotask(() => (isStepOpen.current = false));
    history.current = withChange(history.current, { value: before, address }, { path, time: Date.now() });
  });
  function setWithoutStep(value: Value) {
    isStepOpen.current = true;
    form.set(value);
    isStepOpen.current = false;
  }

  function go(direction: Direction) {
    const next = travel(history.current, direction, form.latest());
    if (!next) return;
    history.current = next.history;
    setWithoutStep(next.step.value);
    if (next.step.address !== address) void navigate(next.step.address, { preventScrollReset: true });
  }
  const onKey = (direction: Direction) => (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (ownInputs.has(target) || target.closest('[role=dialog]')) return;
    event.preventDefault();
    go(direction);
  };
  const keys = { 'mod+Z': 'undo', 'mod+shift+Z': 'redo', 'mod+Y': 'redo' } as const;
  useHotkeys(
    Object.entries(keys).map(([key, direction]) => [key, onKey(direction), { preventDefault: false }]),
    [],
  );
  useWindowEvent(
    'input',
    (event) => event instanceof InputEvent && event.target && ownInputs.add(event.target),
    {
      capture: true,
    },
  );
  useWindowEvent('pointerdown', () => (history.current.last = undefined), { capture: true });

  return {
    form,
    go,
    canGo: (direction: Direction) => history.current[direction].length > 0,
    /** Changes the value and each step alike, so that no undo takes the change back. */
    rewrite: (change: (value: Value) => Value) => {
      history.current = mapHistory(history.current, change);
      setWithoutStep(change(form.latest()));
    },
  };
}
