import { Divider, Paper, Stack, Text } from '@mantine/core';
import type { Mock } from '@wakil/contracts';
import { flowOf } from '@wakil/flow';
import { typeOf } from '@wakil/nodes';
import { AddButton } from '../controls/buttons';
import { knownContext, runnableIn } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { append, itemsOf } from '../forms/field';
import { ChoiceField, FlagField, JsonField, NumberField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { phrases } from '../language/language';
import { isSimulated } from './simulated';

export function Mocks() {
  const { agent, mocks: setting } = useDraft();
  const visitor = setting.at('visitor');
  const mocks = itemsOf(setting.at('mocks'));
  const actions = runnableIn(agent.value);
  const unmocked = Object.keys(actions).find((id) => !mocks.some(({ value }) => value.action === id));
  return (
    <Stack p="md" gap="sm">
      <Text c="dimmed">{phrases.preview.mocksHint}</Text>
      {agent.value.context && (
        <>
          <Divider labelPosition="left" label={phrases.general.visitor} />
          <FlagField label={phrases.preview.startLoggedIn} field={visitor.at('loggedIn')} />
          {knownContext(agent.value).map((name) => (
            <JsonField key={name} label={name} field={visitor.at('context').at(name)} />
          ))}
        </>
      )}
      {flowOf(agent.value).nodes.some((node) => typeOf(node).waitsForPerson) && (
        <FlagField label={phrases.preview.nobodyComes} field={setting.at('nobodyComes')} />
      )}
      <Divider labelPosition="left" label={phrases.general.actions} />
      {mocks.map((mock, index) => (
        <Paper key={index} withBorder p="sm">
          <Stack gap="xs">
            <Row onRemove={mock.remove}>
              <ChoiceField
                required
                flex={1}
                aria-label={phrases.general.action}
                options={actions}
                field={mock.at('action')}
              />
            </Row>
            <JsonField
              rows={2}
              label={phrases.general.result}
              description={
                typeof mock.value.result === 'string'
                  ? phrases.preview.takenAsText
                  : phrases.preview.resultHint
              }
              placeholder='{"status": "shipped"}'
              field={mock.at('result')}
            />
            <TextField label={phrases.preview.orFailWith} field={mock.at('error')} />
            <NumberField
              label={phrases.runs.httpStatus}
              description={phrases.preview.httpStatusHint}
              field={mock.at('httpStatus')}
            />
            {(isSimulated(agent.value, mock.value.action) || mock.value.outcomeUnknown) && (
              <FlagField box label={phrases.preview.noAnswerComes} field={mock.at('outcomeUnknown')} />
            )}
          </Stack>
        </Paper>
      ))}
      <AddButton
        disabled={!unmocked}
        onClick={() => append<Mock>(setting.at('mocks'), { action: unmocked ?? '' })}
      >
        {phrases.preview.mockAction}
      </AddButton>
    </Stack>
  );
}
