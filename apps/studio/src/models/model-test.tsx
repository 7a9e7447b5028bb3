import { Alert, Button, Stack, Text } from '@mantine/core';
import { type Fault, type Schemas, unwrap } from '@wakil/client';
import type { ModelSetting } from '@wakil/contracts';
import { CircleAlert, CircleCheck, CircleX, Play } from 'lucide-react';
import { api } from '../api/api';
import { useTest } from '../calls/use-test';
import { useDraft } from '../draft/use-draft';
import { type Field, isWithin, movedFaults } from '../forms/field';
import { ErrorAlert } from '../forms/form-frame';
import { formatCount, formatDuration } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';

function Verdict({ test }: { test: Schemas['ModelTest'] }) {
  const { success, streams, callsTools, model, contextTokens, durationMs, error } = test;
  const [color, Icon] = !success
    ? ['red', CircleX]
    : streams && callsTools
      ? ['teal', CircleCheck]
      : ['yellow', CircleAlert];
  const withoutTools =
    error?.code === 'model_cannot_call_tools' ? phrases.models.callsNoTools : phrases.models.toolsUnknown;
  const title = [success ? phrases.models.answers : phrases.test.failed, model, formatDuration(durationMs)];
  return (
    <Alert role="status" p="sm" color={color} icon={<Icon />} title={title.filter(Boolean).join(' · ')}>
      <Stack gap={2} className="wraps">
        {success && <Text>{streams ? phrases.models.streams : phrases.models.doesNotStream}</Text>}
        {success && <Text>{callsTools ? phrases.models.callsTools : withoutTools}</Text>}
        {success && contextTokens && <Text>{phrases.models.fitsTo(formatCount(contextTokens))}</Text>}
        {error && <Text>{wordFault(error)}</Text>}
      </Stack>
    </Alert>
  );
}

/** Tests the model as it is on screen. A result is shown only for as long as the model stays so. */
export function ModelTest({ model }: { model: Field<ModelSetting | undefined> }) {
  const { id: agentId, form } = useDraft();
  const { fallback, dailyTokens, ...choice } = model.value ?? {};

  function showFaults(faults: Fault[]) {
    const own = movedFaults(faults, 'model', model.path);
    if (own.length)
      form.setFaults([
        ...form.faults.filter(({ path }) => !own.some((fault) => isWithin(path, fault.path))),
        ...own,
      ]);
  }
  const { sample, outcome, isStale, run } = useTest(
    choice,
    () => {
      const request = { params: { path: { agentId } }, body: { model: choice as Schemas['ModelChoice'] } };
      return unwrap(api.POST('/v1/conversations/{agentId}/model/test', request));
    },
    showFaults,
  );

  return (
    <>
      <Button variant="light" w="fit-content" leftSection={<Play />} loading={sample.isBusy} onClick={run}>
        {phrases.general.test}
      </Button>
      <ErrorAlert>{!isStale && sample.failure}</ErrorAlert>
      {outcome && !isStale && <Verdict test={outcome} />}
    </>
  );
}
