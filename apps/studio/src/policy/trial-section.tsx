import { Alert, Button, Stack, Text } from '@mantine/core';
import { type Fault, type Schemas, unwrap } from '@wakil/client';
import { CircleCheck, CircleX, Play, UserCheck } from 'lucide-react';
import { api } from '../api/api';
import { samplesFor } from '../calls/test-section';
import { useTest } from '../calls/use-test';
import { Section } from '../controls/page';
import { TestErrors } from '../draft/test-errors';
import { useDraft } from '../draft/use-draft';
import { isWithin, movedFaults } from '../forms/field';
import { TextField } from '../forms/inputs';
import { phrases } from '../language/language';
import { DecisionView } from '../runs/decision-view';
import { QuoteView } from '../runs/quote-view';
import { SampleInputs } from './sample-inputs';
import { type PolicyProps, usePolicy } from './use-policy';

const VERDICTS = {
  allowed: { color: 'teal', icon: <CircleCheck />, title: phrases.trial.allowed },
  approval: { color: 'yellow', icon: <UserCheck />, title: phrases.trial.needsApproval },
  refused: { color: 'red', icon: <CircleX />, title: phrases.trial.refused },
};

const Verdict = ({ verdict, needsApproval, message, decision, quote }: Schemas['PolicyTrial']) => (
  <Stack gap="sm">
    <Alert role="status" p="sm" {...VERDICTS[needsApproval ? 'approval' : verdict]}>
      {message && <Text className="wraps">{message}</Text>}
    </Alert>
    {decision && <DecisionView decision={decision} />}
    {quote && <QuoteView quote={quote} />}
  </Stack>
);

export function TrialSection({ action }: PolicyProps) {
  const { id, form } = useDraft();
  const { agent, args, sample, compile } = usePolicy(action.value);
  const { args: typed = {}, context, lookups = {}, now } = sample.value ?? {};
  const policy = compile();
  const body = {
    agent: { ...agent, flow: undefined } as Schemas['Agent'],
    args: samplesFor(args, typed),
    context,
    lookups: Object.fromEntries(Object.entries(lookups).filter(([name]) => action.value.lookups?.[name])),
    now: now && !isNaN(Date.parse(now)) ? new Date(now).toISOString() : now,
  };

  const params = { path: { id, actionId: action.value.id } };
  const tryIt = () => unwrap(api.POST('/v1/agents/{id}/actions/{actionId}/try', { params, body }));
  function showFaults(faults: Fault[]) {
    const own = movedFaults(faults, 'agent', '').filter(({ path }) => isWithin(path, action.path));
    if (own.length)
      form.setFaults([...form.faults.filter(({ path }) => !isWithin(path, action.path)), ...own]);
  }
  const { sample: attempt, outcome, isStale, run } = useTest(body, tryIt, showFaults);

  return (
    <Section
      title={phrases.trial.title}
      about={phrases.trial.hint}
      control={
        <Button variant="light" leftSection={<Play />} loading={attempt.isBusy} onClick={run}>
          {phrases.trial.tryIt}
        </Button>
      }
    >
      <SampleInputs sample={sample} args={args} context={policy.context} />
      {policy.parts.some(({ compiled }) => compiled.reads.some(([name]) => name === 'now')) && (
        <TextField type="datetime-local" w={260} label={phrases.trial.asOf} field={sample.at('now')} />
      )}
      {!isStale && <TestErrors attempt={attempt} sent={['agent', '']} within={sample.path} />}
      {outcome && !isStale && <Verdict {...outcome} />}
    </Section>
  );
}
