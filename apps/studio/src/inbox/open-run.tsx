import { Anchor, Button, Group, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import type { Need } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { Link } from 'react-router';
import { JsonTree } from '../calls/json-tree';
import { Section } from '../controls/page';
import { formatExactTime, formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { ChecksView } from '../runs/checks-view';
import { Facts } from '../runs/facts';
import { QuoteView } from '../runs/quote-view';
import { RunBadge } from '../runs/run-badge';
import { type Answer, ANSWER_NAMES, ANSWERS_TO } from './answers';

interface Props {
  run: Schemas['OpenRun'];
  needs: Need;
  linksConversation: boolean;
  onAnswer: (answer: Answer) => void;
}

export function OpenRun({ run, needs, linksConversation, onAnswer }: Props) {
  const { agentId, conversationId, expiresAt, httpStatus, error, result, args, visible, checks } = run;
  const reply = [httpStatus && `HTTP ${httpStatus}`, error && wordFault(error)].filter(Boolean).join(' · ');
  return (
    <Section
      title={run.actionName}
      name={`${run.actionName} ${run.id}`}
      about={`${run.agentName} · ${formatExactTime(run.startedAt)}`}
    >
      <QuoteView quote={run.quote} />
      <Facts
        facts={[
          [phrases.general.status, <RunBadge {...run} />],
          [phrases.conversations.account, run.account ?? phrases.decisions.noAccount],
          [phrases.decisions.waitsUntil, expiresAt && formatTime(expiresAt)],
          [phrases.decisions.apiSaid, reply],
          [phrases.runs.reference, <span className="code">{run.id}</span>],
        ]}
      />
      {result !== undefined && result !== null && <JsonTree value={result as Json} />}
      {checks && (needs === 'approval' || checks.lookups?.settle) && <ChecksView checks={checks} />}
      <details>
        <Text component="summary">{phrases.runs.details}</Text>
        <JsonTree value={{ args, context: visible ?? {} } as Json} />
      </details>
      <Group gap="xs">
        {ANSWERS_TO[needs].map((answer) => (
          <Button
            key={answer}
            variant={answer === 'approve' ? 'filled' : 'default'}
            onClick={() => onAnswer(answer)}
          >
            {ANSWER_NAMES[answer]}
          </Button>
        ))}
        {linksConversation && conversationId && (
          <Anchor component={Link} to={`/inbox/${agentId}/${conversationId}`} size="sm" ml="auto">
            {phrases.general.conversation}
          </Anchor>
        )}
      </Group>
    </Section>
  );
}
