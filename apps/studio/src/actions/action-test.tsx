import { Divider } from '@mantine/core';
import { type Fault, unwrap } from '@wakil/client';
import type { Condition, HttpAction } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { api } from '../api/api';
import { pathForAll, pathOf } from '../calls/paths';
import { SampleFields, samplesFor, type Targets, TestOutcome, TestSection } from '../calls/test-section';
import { useTest } from '../calls/use-test';
import { needsOf } from '../draft/action-kinds';
import { TestErrors } from '../draft/test-errors';
import { useDraft } from '../draft/use-draft';
import { append, type Field, isWithin, movedFaults } from '../forms/field';
import { JsonField, TextField } from '../forms/inputs';
import { phrases } from '../language/language';
import { KEPT_FIELDS, SAVE_TO_CONTEXT } from './http-sections';

const targetsIn = (action: Field<HttpAction>): Targets => ({
  [phrases.test.successCondition](steps, value) {
    const path = pathOf(steps);
    append<Condition>(
      action.at('success'),
      Array.isArray(value) || isJsonObject(value) ? { path, exists: true } : { path, equals: value },
    );
    return path;
  },
  [KEPT_FIELDS](steps) {
    const path = pathForAll(steps);
    action.at('fields').set([...new Set([...(action.value.fields ?? []), path])]);
    return path;
  },
  [SAVE_TO_CONTEXT](steps) {
    const saved = action.at('saveToContext');
    const awaited = Object.entries(saved.value ?? {}).find(([, path]) => !path)?.[0];
    saved.at(awaited ?? steps.findLast((step) => typeof step === 'string') ?? 'value').set(pathOf(steps));
    return pathOf(steps);
  },
});

export function ActionTest({ action }: { action: Field<HttpAction> }) {
  const { agent, form, samples } = useDraft();
  const needs = needsOf(action.value, agent.value);

  function showFaults(faults: Fault[]) {
    const own = movedFaults(faults, 'action', action.path);
    if (own.length)
      form.setFaults([...form.faults.filter(({ path }) => !isWithin(path, action.path)), ...own]);
  }
  const { request, success, saveToContext } = action.value;
  const subject = [request, success, saveToContext, needs];
  const { sample, outcome, isStale, run } = useTest(
    subject,
    async ({ args, context, cookies }) => {
      // Without `fields`, so that the whole reply is there to choose from.
      const body = {
        action: { ...action.value, fields: undefined },
        args: samplesFor(needs.args, args),
        context,
        cookies,
      };
      const tested = await unwrap(api.POST('/v1/agents/test', { body }));
      if (tested.success)
        samples
          .at(action.value.id)
          .at('result')
          .set(tested.response as Json);
      return tested;
    },
    showFaults,
  );

  return (
    <TestSection request={request} isBusy={sample.isBusy} onTest={run}>
      <SampleFields args={needs.args} values={sample.at('args')} />
      {needs.context.length > 0 && <Divider labelPosition="left" label={phrases.test.sampleContext} />}
      {needs.context.map((name) => (
        <JsonField key={name} label={name} field={sample.at('context').at(name)} />
      ))}
      {agent.value.context?.cookies && action.value.private && (
        <TextField
          code
          label={phrases.test.sampleCookies}
          placeholder="sid=…; csrftoken=…"
          field={sample.at('cookies')}
        />
      )}
      {!isStale && <TestErrors attempt={sample} sent={['action', action.path]} />}
      {outcome && <TestOutcome outcome={outcome} isStale={isStale} targets={targetsIn(action)} />}
    </TestSection>
  );
}
