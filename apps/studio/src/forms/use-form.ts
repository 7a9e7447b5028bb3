import { ApiError, type Fault } from '@wakil/client';
import { useState } from 'react';
import { messageOf } from '../api/api';
import { type Field, fieldOf, isWithin } from './field';

export interface Form<Value> extends Field<Value> {
  isBusy: boolean;
  /** Why the last try failed, where no field is to blame. */
  failure?: string;
  setFaults: (faults: Fault[]) => void;
  /** Resolves to undefined if the work failed. What was typed stays, and each fault goes to its field. */
  submit: <Result>(work: (value: Value) => Promise<Result>) => Promise<Result | undefined>;
}

export function useForm<Value>(initial: Value | (() => Value), initialFaults: Fault[] = []): Form<Value> {
  const [value, setValue] = useState(initial);
  const [faults, setFaults] = useState(initialFaults);
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const field = fieldOf(
    value,
    (change, path) => {
      setValue((old) => change(old) as Value);
      setFaults((old) => old.filter((fault) => !isWithin(fault.path, path) && !isWithin(path, fault.path)));
    },
    faults,
  );

  async function submit<Result>(work: (value: Value) => Promise<Result>) {
    setBusy(true);
    setFailure(undefined);
    setFaults([]);
    try {
      return await work(value);
    } catch (error) {
      if (error instanceof ApiError && error.faults.length) setFaults(error.faults);
      else setFailure(messageOf(error));
      return undefined;
    } finally {
      setBusy(false);
    }
  }
  return { ...field, isBusy, failure, setFaults, submit };
}
