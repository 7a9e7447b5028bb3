import { Button, Divider } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { type HttpAction, isWriteRequest } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import { fillArgs } from '@wakil/rules';
import { Play } from 'lucide-react';
import { api } from '../api/api';
import { samplesFor } from '../calls/test-section';
import { useTest } from '../calls/use-test';
import { needsOf } from '../draft/action-kinds';
import { TestErrors } from '../draft/test-errors';
import { JsonField } from '../forms/inputs';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { SampleInputs } from './sample-inputs';
import { usePolicy } from './use-policy';

/** A lookup's sample reply, from a real call or typed. */
export function LookupTest({ action, name }: { action: HttpAction; name: string }) {
  const { agent, args, sample, compile } = usePolicy(action);
  const { id, type, request, lookups } = action;
  const lookup = compile({ id, type, request, lookups, name: id }).lookups.find((one) => one.name === name);
  const target = agent.actions?.find((one) => one.id === lookup?.actionId);
  const callable = target?.type === 'http' && !isWriteRequest(target.request) ? target : undefined;
  const reads = Object.values(lookup?.args ?? {}).flatMap((arg) => arg.reads);
  const readIn = (variable: string) =>
    reads.flatMap(([first, member]) => (first === variable ? String(member) : []));
  const pathOf = (one: HttpAction) =>
    `actions[${agent.actions?.findIndex((other) => other.id === one.id) ?? 0}]`;
  const reply = sample.at('lookups').at(name);

  async function test() {
    if (!callable) return;
    const { context, lookups: results, args: typed = {} } = sample.value ?? {};
    const variables = { ...results, context, args: checkArgs(args, samplesFor(args, typed)).values };
    const body = { action: callable, args: fillArgs(lookup?.args ?? {}, variables), context };
    const { error, response } = await unwrap(api.POST('/v1/agents/test', { body }));
    if (error) throw new Error(wordFault(error));
    reply.set(response as Json);
  }
  const { sample: attempt, isStale, run } = useTest([callable, lookups, sample.value], test);

  return (
    <>
      <Divider labelPosition="left" label={phrases.policy.sample} />
      {callable && (
        <>
          <SampleInputs
            sample={sample}
            args={args.filter((arg) => readIn('args').includes(arg.name))}
            context={[...new Set([...needsOf(callable, agent).context, ...readIn('context')])]}
          />
          <Button
            variant="light"
            size="xs"
            w="fit-content"
            leftSection={<Play />}
            loading={attempt.isBusy}
            onClick={run}
          >
            {phrases.policy.testLookup}
          </Button>
          {!isStale && (
            <TestErrors
              attempt={attempt}
              sent={['action', pathOf(callable)]}
              within={`${pathOf(action)}.lookups.${name}`}
            />
          )}
        </>
      )}
      <JsonField
        rows={2}
        label={phrases.policy.sampleReply}
        description={phrases.policy.sampleReplyHint}
        field={reply}
      />
    </>
  );
}
