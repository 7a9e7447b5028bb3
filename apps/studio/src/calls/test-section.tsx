import { Alert, Button, Chip, Group, Input, Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { type Arg, type HttpRequest, isWriteRequest } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { CircleCheck, CircleX, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { announce } from '../api/cache';
import { ask } from '../controls/buttons';
import { Notice } from '../controls/notice';
import { Section } from '../controls/page';
import { type Field } from '../forms/field';
import { ChoiceField, JsonField, TextField } from '../forms/inputs';
import { showLoosely } from '../forms/loose-json';
import { formatDuration } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { JsonTree } from './json-tree';
import type { Steps } from './paths';
import { TestDetails } from './test-details';

export const OUTCOME_UNKNOWN = phrases.test.outcomeUnknownHint;

/** A value for each argument. */
export const SampleFields = ({ args, values }: { args: Arg[]; values: Field<JsonObject> }) =>
  args.map(({ name, type, options = [true, false], sensitive, default: fallback }, index) => {
    const input = {
      label: name,
      placeholder: fallback === undefined ? undefined : showLoosely(fallback),
      field: values.at(name) as Field<never>,
    };
    if (type === 'enum' || type === 'boolean')
      return (
        <ChoiceField
          key={index}
          {...input}
          options={options.map((option) => (typeof option === 'string' ? option : showLoosely(option)))}
        />
      );
    if (type === 'number' && !sensitive) return <JsonField key={index} {...input} isNumber />;
    if (type === 'array' || type === 'object') return <JsonField key={index} {...input} rows={2} />;
    return (
      <TextField
        key={index}
        {...input}
        {...(sensitive && { type: 'password', autoComplete: 'new-password' })}
      />
    );
  });

/** Values that were typed for arguments which have since gone are left behind. */
export const samplesFor = (args: Arg[], values: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(values).filter(([name]) => args.some((arg) => arg.name === name)));

interface TestProps {
  request: HttpRequest;
  isBusy: boolean;
  onTest: () => void;
  children: ReactNode;
}

export function TestSection({ request, isBusy, onTest, children }: TestProps) {
  const askFirst = () =>
    ask({
      title: phrases.test.sendQuestion,
      text: `${request.method ?? ''} ${request.url}\n\n${phrases.test.sendWarning}`,
      yes: phrases.test.send,
      onYes: onTest,
    });
  return (
    <div className="beside">
      <Section
        title={phrases.general.test}
        about={phrases.test.hint}
        control={
          <Button
            variant="light"
            leftSection={<Play />}
            loading={isBusy}
            onClick={isWriteRequest(request) ? askFirst : onTest}
          >
            {phrases.general.test}
          </Button>
        }
      >
        {children}
      </Section>
    </div>
  );
}

/** What a click in the reply can fill in, by its name. Each gives back the path that it wrote. */
export type Targets = Record<string, (steps: Steps, value: Json) => string>;

type Outcome = Pick<
  Schemas['ActionTest'],
  'success' | 'httpStatus' | 'durationMs' | 'response' | 'error' | 'outcomeUnknown' | 'request' | 'headers'
>;

export function TestOutcome({
  outcome,
  isStale,
  targets,
  children,
}: {
  outcome: Outcome;
  /** The reply then stays, to be picked from, but its verdict goes. */
  isStale: boolean;
  targets: Targets;
  children?: ReactNode;
}) {
  const { success, httpStatus, durationMs, response, error } = outcome;
  const names = Object.keys(targets);
  const [chosen = '', setChosen] = useState(names[0]);
  const target = names.includes(chosen) ? chosen : (names[0] ?? '');
  const verdict = success
    ? phrases.test.success
    : outcome.outcomeUnknown
      ? phrases.runs.outcomeUnknown
      : phrases.test.failed;
  return (
    <Stack gap="sm">
      {isStale ? (
        <Notice color="gray">{phrases.test.stale}</Notice>
      ) : (
        <Alert
          role="status"
          p="sm"
          color={success ? 'teal' : 'red'}
          icon={success ? <CircleCheck /> : <CircleX />}
          title={[verdict, httpStatus && `HTTP ${httpStatus}`, formatDuration(durationMs)]
            .filter(Boolean)
            .join(' · ')}
        >
          {error && (
            <>
              <Text className="wraps">{wordFault(error)}</Text>
              {outcome.outcomeUnknown && <Text>{OUTCOME_UNKNOWN}</Text>}
            </>
          )}
        </Alert>
      )}
      <TestDetails request={outcome.request} headers={outcome.headers} isFailed={!success} />
      {children}
      {response !== null && (
        <>
          <Input.Wrapper labelElement="div" label={phrases.test.clickToFill}>
            <Chip.Group value={target} onChange={setChosen}>
              <Group gap={6}>
                {names.map((name) => (
                  <Chip key={name} name="target" value={name} size="xs" variant="light">
                    {name}
                  </Chip>
                ))}
              </Group>
            </Chip.Group>
          </Input.Wrapper>
          <JsonTree
            value={response as Json}
            onPick={(steps, value) => announce(`${target}: ${targets[target]?.(steps, value) ?? ''}`)}
          />
        </>
      )}
    </Stack>
  );
}
