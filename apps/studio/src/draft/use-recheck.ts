import type { Fault } from '@wakil/client';
import { useEffect, useRef, useState } from 'react';
import { useSecrets, useSources } from '../api/lists';
import type { Form } from '../forms/use-form';

const PAUSE_MS = 400;

/**
 * Keeps the faults on screen true as the value, a secret or a source changes. A fault of a new kind in a new place
 * waits for the next save, so that nobody is corrected while they type. `check` gives nothing if it cannot tell.
 */
export function useRecheck<Value>(
  form: Form<Value>,
  check: (value: Value) => Promise<Fault[] | undefined>,
  showsAll: boolean,
): void {
  // The paths and messages of the faults that have been shown. A fault's path changes when an item before it goes.
  const [shown] = useState(() => new Set<string>());
  const onScreen = useRef(form.faults);
  useEffect(() => {
    onScreen.current = form.faults;
    for (const { path, message } of form.faults) shown.add(path).add(message);
  });

  const [secrets, sources] = [useSecrets().data, useSources().data];
  useEffect(() => {
    if (!shown.size && !showsAll) return undefined;
    const before = onScreen.current;
    let isLatest = true;
    async function recheck() {
      const faults = await check(form.value);
      // A save or a Test may have brought newer ones meanwhile.
      if (!faults || !isLatest || onScreen.current.some((fault) => !before.includes(fault))) return;
      form.setFaults(faults.filter(({ path, message }) => showsAll || shown.has(path) || shown.has(message)));
    }
    const timer = setTimeout(() => void recheck(), PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [form.value, secrets, sources]);
}
