import { ApiError, type Fault } from '@wakil/client';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { useState } from 'react';
import { useSecrets } from '../api/lists';
import { useForm } from '../forms/use-form';

interface Sample {
  args: JsonObject;
  context: JsonObject;
  cookies?: string;
}

/**
 * A Test's sample values and its last outcome. That is stale once the sample changes, or `subject`, or a secret that
 * it names. `onFaults` can show a refusal's faults in the form under test.
 */
export function useTest<Outcome>(
  subject: unknown,
  call: (sample: Sample) => Promise<Outcome>,
  onFaults: (faults: Fault[]) => void = () => undefined,
) {
  const sample = useForm<Sample>({ args: {}, context: {} });
  const [outcome, setOutcome] = useState<Outcome>();
  const [tested, setTested] = useState<string>();
  const written = stringifyJson(subject);
  const secrets = useSecrets().data?.filter(({ name }) => written.includes(name)) ?? [];
  const onScreen = stringifyJson([written, sample.value, secrets.map(({ revision }) => revision)]);
  async function attempt(values: Sample) {
    setOutcome(undefined);
    setTested(onScreen);
    try {
      setOutcome(await call(values));
      onFaults([]);
    } catch (error) {
      if (error instanceof ApiError && error.code !== 'invalid_arguments') onFaults(error.faults);
      throw error;
    }
  }
  return { sample, outcome, isStale: tested !== onScreen, run: () => void sample.submit(attempt) };
}
