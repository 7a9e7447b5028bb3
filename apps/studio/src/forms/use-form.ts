import { ApiError, type Fault } from '@wakil/client';
import { useRef, useState } from 'react';
import { messageOf } from '../api/api';
import { type Field, fieldOf, isWithin } from './field';

export interface Form<Value> extends Field<Value> {
  isBusy: boolean;
  /** Why the last try failed, where no field is to blame. */
  failure?: string;
  /** The value with the changes that have not been drawn yet. */
  latest: () => Value;
  setFaults: (faults: Fault[]) => void;
  /** Resolves to undefined if the work failed, or if it is already under way. What was typed stays, and each fault goes to its field. */
  submit: <Result>(work: (value: Value) => Promise<Result>) => Promise<Result | undefined>;
}

export function useForm<Value>(
  initial: Value | (() => Value),
  initialFaults: Fault[] = [],
  onChange?: (before: Value, after: Value, path: string) => void,
): Form<Value> {
  const [value, setValue] = useState(initial);
  const latest = useRef(value);
  const [setAside] = useState(() => new Map<string, Map<string, unknown>>());
  // A second click can come before the button is drawn as busy.
  const isSubmitting = useRef(false);
  const [faults, setFaults] = useState(initialFaults);
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const field = fieldOf(
    value,
    (change, path) => {
      const before = latest.current;
      latest.current = change(before) as Value;
      setValue(latest.current);
      onChange?.(before, latest.current, path);
      setFaults((old) => old.filter((fault) => !isWithin(fault.path, path) && !isWithin(path, fault.path)));
    },
    faults,
    { path: '', key: '', setAside },
  );

  async function submit<Result>(work: (value: Value) => Promise<Result>) {
    if (isSubmitting.current) return undefined;
    isSubmitting.current = true;
    setBusy(true);
    setFailure(undefined);
    setFaults([]);
    try {
      return await work(latest.current);
    } catch (error) {
      if (error instanceof ApiError && error.faults.length) setFaults(error.faults);
      else setFailure(messageOf(error));
      return undefined;
    } finally {
      isSubmitting.current = false;
      setBusy(false);
    }
  }
  return { ...field, isBusy, failure, latest: () => latest.current, setFaults, submit };
}
