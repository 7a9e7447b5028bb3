import { Alert, Anchor, Stack, Text, Timeline } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { errorTitle } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { api, byId } from '../api/api';
import { useActorName } from '../api/lists';
import { JsonTree } from '../calls/json-tree';
import { OUTCOME_UNKNOWN } from '../calls/test-section';
import { AgentName } from '../controls/agent-name';
import { Page, Section } from '../controls/page';
import { LoadedPage } from '../controls/states';
import { ErrorAlert } from '../forms/form-frame';
import { formatDuration, formatExactTime } from '../language/formats';
import { language, phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { partName } from '../runs/decision-view';
import { Facts } from '../runs/facts';
import { lookOfStep, RunBadge, STATE_NAMES } from '../runs/run-badge';
import { ChecksSection } from './checks-section';
import { EraseButton } from './erase-session';
import { VisitorLink } from './filters';
import { typeName } from './runs-page';
import { Transcript } from './transcript';

type Run = Schemas['LoggedRun'];
const PARENT: [string, string] = ['/runs', phrases.general.runs];

function RunSummary({ run }: { run: Run }) {
  const nameOf = useActorName();
  const who = (actor?: string) =>
    actor && (actor.startsWith('visitor:') ? phrases.general.visitor : nameOf(actor));
  const facts: [string, ReactNode][] = [
    [
      phrases.general.agent,
      <>
        <AgentName id={run.agentId} /> ·{' '}
        {run.agentVersion ? phrases.versions.named(run.agentVersion) : phrases.general.preview}
      </>,
    ],
    [phrases.general.action, `${run.actionId} · ${typeName(run.type)}`],
    [phrases.general.visitor, run.sessionId && <VisitorLink sessionId={run.sessionId} />],
    [phrases.runs.startedBy, who(run.startedBy)],
    [phrases.runs.confirmedBy, who(run.confirmedBy)],
    [phrases.runs.refusedBy, run.refusedBy && partName(run.refusedBy)],
    [phrases.runs.approvedBy, who(run.approvedBy)],
    [phrases.runs.rejectedBy, who(run.rejectedBy)],
    [phrases.runs.settledBy, who(run.settledBy)?.replace(/^action:/, `${phrases.policy.statusAction}: `)],
    [phrases.runs.beforeSettling, run.previousStatus && STATE_NAMES[run.previousStatus]],
    [phrases.runs.httpStatus, run.httpStatus],
    [phrases.general.duration, formatDuration(run.durationMs)],
    [phrases.general.id, <span className="code">{run.id}</span>],
  ];
  return <Facts facts={facts} />;
}

/** Erasure leaves only the code. */
const describeError = ({ errorCode, errorMessage, errorReason }: Run) =>
  errorCode && (
    <>
      <div>
        {errorMessage
          ? wordFault({ message: errorMessage, reason: errorReason })
          : errorTitle(errorCode, language)}
      </div>
      <small className="code">{errorCode}</small>
    </>
  );

const RunView = ({ run }: { run: Run }) => (
  <Page
    title={run.actionName}
    parent={PARENT}
    badges={<RunBadge {...run} />}
    buttons={!run.erased && <EraseButton sessionId={run.sessionId} agentId={run.agentId} />}
  >
    <div className="split">
      <Stack>
        {run.outcomeUnknown && <Alert color="yellow">{OUTCOME_UNKNOWN}</Alert>}
        {run.accepted && <Alert>{phrases.runs.acceptedHint}</Alert>}
        <ErrorAlert>{describeError(run)}</ErrorAlert>
        <Section title={phrases.runs.details}>
          <RunSummary run={run} />
        </Section>
        {run.erased && <Alert color="gray">{phrases.runs.erased}</Alert>}
        <ChecksSection run={run} />
        {Object.keys(run.args ?? {}).length > 0 && (
          <Section title={phrases.general.arguments}>
            <JsonTree value={run.args as Json} />
          </Section>
        )}
        {run.result !== undefined && (
          <Section title={phrases.general.result}>
            <JsonTree value={run.result as Json} />
          </Section>
        )}
      </Stack>
      <Stack>
        <Section title={phrases.runs.timeline}>
          <Timeline active={run.timeline.length} bulletSize={14} lineWidth={2}>
            {run.timeline.map((step, index) => (
              <Timeline.Item
                key={index}
                color={lookOfStep(run, index)[0]}
                title={
                  <Text fw={500} lh={1}>
                    {lookOfStep(run, index)[1]}
                  </Text>
                }
              >
                <Text size="xs" c="dimmed">
                  {formatExactTime(step.time)}
                  {step.confirmation && ` · ${step.confirmation.title}`}
                  {step.confirmation?.warning && ` · ${step.confirmation.warning}`}
                </Text>
                {step.note && (
                  <Text className="wraps">
                    {phrases.decisions.note}: {step.note}
                  </Text>
                )}
              </Timeline.Item>
            ))}
          </Timeline>
        </Section>
        {run.conversationId && (
          <Section
            title={phrases.general.conversation}
            control={
              <Anchor component={Link} size="sm" to={`/conversations/${run.agentId}/${run.conversationId}`}>
                {phrases.runs.open}
              </Anchor>
            }
          >
            <Transcript agentId={run.agentId} id={run.conversationId} />
          </Section>
        )}
      </Stack>
    </div>
  </Page>
);

export function RunPage() {
  const { runId = '' } = useParams();
  const run = useQuery({
    queryKey: ['run', runId],
    queryFn: () => unwrap(api.GET('/v1/audit/runs/{id}', byId(runId))),
    refetchInterval: ({ state: { data } }) =>
      (data?.status === 'waiting' || data?.status === 'running') && 3000,
  });
  return (
    <LoadedPage query={run} title={runId} parent={PARENT}>
      {(data) => <RunView run={data} />}
    </LoadedPage>
  );
}
