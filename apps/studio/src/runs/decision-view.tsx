import { Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { stringifyJson } from '@wakil/json';
import { ErrorAlert } from '../forms/form-frame';
import { phrases } from '../language/language';
import { namesAlong } from '../language/titles';
import { wordFault } from '../language/wording';
import { Facts } from './facts';

/** A rule or a limit with no id is named as the editor counts it, from 1. */
export function partName(by: string): string {
  const [, list, index] = /^(rules|limits)\[(\d+)\]$/.exec(by) ?? [];
  if (list) return (list === 'rules' ? phrases.policy.rule : phrases.policy.limit)(Number(index) + 1);
  if (by === 'approval') return phrases.checks.whyApproval;
  return /^(lookups|settle|confirm|approval)(\.|$)/.test(by) ? namesAlong(by).join(' › ') : by;
}

/** The part of a policy that decided, and the values that it read. */
export const DecisionView = ({
  decision: { by, expression, values, fault, reason },
}: {
  decision: Schemas['Decision'];
}) => (
  <Stack gap={6}>
    <Text className="wraps">
      <Text span fw={500} mr={8}>
        {partName(by)}
      </Text>
      {expression ? <span className="code">{expression}</span> : by === 'approval' && phrases.checks.everyRun}
    </Text>
    <Facts facts={Object.entries(values).map(([path, value]) => [path, stringifyJson(value)])} />
    <ErrorAlert>{fault && wordFault({ message: fault, reason })}</ErrorAlert>
  </Stack>
);
