import { useWindowEvent } from '@mantine/hooks';
import type { Fault } from '@wakil/client';
import { useEffect, useRef, useState } from 'react';
import { signInNow } from '../api/sign-in';
import { commitTyping } from './commit-typing';
import { isSame, merge } from './merge';
import { dropWork, keepWork, keyOfWork, type Revision, takeWork } from './unsaved-work';
import { useEditorGuard } from './use-editor-guard';
import { useUndoableForm } from './use-undoable-form';

const KEEP_AFTER_MS = 300;

interface Subject<Value> {
  /** The address that all of its screens are under. */
  home: string;
  stored: Revision<Value>;
  faults?: Fault[];
  withoutCredentials: (value: Value) => Value;
}

/** Where editing begins: with this person's unsaved work, if the browser has any. */
function startOf<Value>(key: string, stored: Revision<Value>) {
  const work = takeWork<Value>(key);
  if (!work) return { base: stored, value: stored.value };
  const { merged, clashes } = merge(work.base.value, work.value, stored.value);
  if (clashes.length && work.base.revision !== stored.revision)
    return { ...work, theirs: stored, restored: work };
  return { base: stored, value: merged, restored: work };
}

/** An agent or a source while it is edited: its form and history, its unsaved work, and other people's saves. */
export function useEditor<Value>({ home, stored, faults = [], withoutCredentials }: Subject<Value>) {
  const [key] = useState(() => keyOfWork(signInNow()?.account.id ?? '', home));
  const [start] = useState(() => startOf(key, stored));
  const { form, go, canGo, rewrite } = useUndoableForm(start.value, start.restored ? [] : faults);
  const [base, setBase] = useState(start.base);
  const [theirs, setTheirs] = useState('theirs' in start ? start.theirs : undefined);
  const [restored, setRestored] = useState(start.restored);
  const [hasNoRoom, setNoRoom] = useState(false);
  // Undefined once nothing is to be kept. The last keeping comes after the last render, so it cannot read state.
  const latestBase = useRef<Revision<Value> | undefined>(base);
  const isDirty = !isSame(form.value, base.value);

  function keep() {
    const [from, typed] = [latestBase.current, form.latest()];
    if (!from || isSame(typed, from.value)) {
      dropWork(key);
      return;
    }
    const value = withoutCredentials(typed);
    const keptBase = { ...from, value: withoutCredentials(from.value) };
    setNoRoom(!keepWork(key, { base: keptBase, value, lacksCredentials: !isSame(value, typed) }));
  }
  useEffect(() => {
    const timer = setTimeout(keep, KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [form.value, base]);
  useEffect(() => keep, []);
  useWindowEvent('beforeunload', commitTyping);
  useWindowEvent('pagehide', keep);
  useEditorGuard(isDirty, home, () => !hasNoRoom && isSame(withoutCredentials(form.latest()), form.latest()));

  function moveOnto(revision: Revision<Value>) {
    latestBase.current = revision;
    setBase(revision);
    setTheirs(undefined);
    setRestored(undefined);
  }
  return {
    form,
    go,
    canGo,
    base,
    isDirty,
    /** The work that the browser had kept, until it is saved. */
    restored: isDirty ? restored : undefined,
    hasNoRoom: isDirty && hasNoRoom,
    /** What somebody else has saved meanwhile, for the editor to weigh. */
    theirs,
    setTheirs,
    /** What was typed while `sent` was on its way stays. */
    onSaved(sent: Value, saved: Revision<Value>) {
      if (saved.value !== sent) rewrite((value) => merge(sent, value, saved.value).merged);
      moveOnto(saved);
    },
    /** Goes on from their revision, with my changes on top of it. Undo brings back those that are discarded. */
    rebase(onto: Revision<Value>, mine: 'keep' | 'discard') {
      rewrite((value) => merge(base.value, value, onto.value).merged);
      if (mine === 'discard') form.set(onto.value);
      moveOnto(onto);
    },
    /** For a subject that is deleted, or has moved to another home. */
    stopKeeping: () => (latestBase.current = undefined),
  };
}

export type Editor<Value> = ReturnType<typeof useEditor<Value>>;
