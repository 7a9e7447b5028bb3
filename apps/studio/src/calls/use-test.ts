import { ApiError, type Fault } from '@wakil/client';
import type { JsonObject } from '@wakil/json';
import { useState } from 'react';
import { useForm } from '../forms/use-form';

interface Sample {
  args: JsonObject;
  context: JsonObject;
  cookies?: string;
}

/** A Test's sample values and its last outcome. `onFaults` can show a refusal's faults in the form under test. */
export function useTest<Outcome>(
  call: (sample: Sample) => Promise<Outcome>,
  onFaults: (faults: Fault[]) => void,
) {
  const sample = useForm<Sample>({ args: {}, context: {} });
  const [outcome, setOutcome] = useState<Outcome>();
  async function attempt(values: Sample) {
    setOutcome(undefined);
    try {
      setOutcome(await call(values));
      onFaults([]);
    } catch (error) {
      if (error instanceof ApiError && error.code !== 'invalid_arguments') onFaults(error.faults);
      throw error;
    }
  }
  return { sample, outcome, run: () => void sample.submit(attempt) };
}
