import { Button, Stack } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { timeZoneOf } from '@wakil/contracts';
import { WAIT_SECONDS } from '@wakil/nodes';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { askToDelete } from '../controls/buttons';
import { Section } from '../controls/page';
import { askIfUsed } from '../draft/ask-if-used';
import { usersOfHost } from '../draft/dependents';
import { useDraft } from '../draft/use-draft';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, ListField, NumberField, TextField } from '../forms/inputs';
import { SwitchedSection } from '../forms/switched-section';
import { SKIP_LEAVE_GUARD } from '../editor/use-editor-guard';
import { LANGUAGE_NAMES, phrases } from '../language/language';
import { ModelSections } from '../models/model-sections';
import { TeamField } from '../teams/team-fields';
import { SecondPersonSection } from '../versions/second-person';

const DELETING = phrases.settings.deleteWarning;

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];

export function SettingsTab() {
  const { id, agent, editor } = useDraft();
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/agents/{id}', byId(id)));
    editor.stopKeeping();
    await navigate('/agents', SKIP_LEAVE_GUARD);
  });
  const askToRemove = () => askToDelete(agent.value.name, DELETING, () => remove.mutate());
  const allowedHosts = agent.at('allowedHosts');
  function setHosts(hosts?: string[]) {
    const gone = allowedHosts.value?.filter((host) => !hosts?.includes(host)) ?? [];
    const users = gone.flatMap((host) => usersOfHost(agent.value, host));
    askIfUsed(gone.join(', '), users, () => allowedHosts.set(hosts), agent.value);
  }
  return (
    <Stack className="narrow">
      <Section title={phrases.general.generalSection}>
        <div className="pair">
          <TextField required label={phrases.general.name} field={agent.at('name')} />
          <ChoiceField
            label={phrases.general.language}
            fallback="en"
            options={LANGUAGE_NAMES}
            field={agent.at('language')}
          />
          <ChoiceField
            searchable
            label={phrases.settings.timeZone}
            placeholder={timeZoneOf(agent.value)}
            options={TIME_ZONES}
            field={agent.at('timeZone')}
          />
        </div>
        <TeamField field={agent.at('team')} />
        <TextField
          rows={2}
          label={phrases.settings.greeting}
          description={phrases.settings.greetingHint}
          field={agent.at('greeting')}
        />
        <TextField
          rows={4}
          label={phrases.general.instructions}
          description={phrases.settings.instructionsHint}
          field={agent.at('instructions')}
        />
        <ListField
          label={phrases.settings.allowedHosts}
          placeholder="api.shop.example"
          description={phrases.settings.allowedHostsHint}
          field={keepingOnly('hostname', { ...allowedHosts, set: setHosts })}
        />
        <ListField
          label={phrases.settings.imageHosts}
          placeholder="cdn.shop.example"
          description={phrases.settings.imageHostsHint}
          field={keepingOnly('hostname', agent.at('imageHosts'))}
        />
      </Section>
      <ModelSections model={agent.at('model')} />
      {(!agent.value.flow || agent.value.handoff) && (
        <SwitchedSection
          title={phrases.nodeTypes.handoff.name}
          about={phrases.settings.handoffHint}
          switchLabel={phrases.settings.allowHandoff}
          field={agent.at('handoff')}
          blank={{}}
        >
          <TextField label={phrases.settings.handoffText} field={agent.at('handoff').at('text')} />
          <NumberField
            label={phrases.nodeFields.waitSeconds}
            placeholder={String(WAIT_SECONDS)}
            field={agent.at('handoff').at('waitSeconds')}
          />
        </SwitchedSection>
      )}
      <SecondPersonSection publishing={agent.at('publishing')} />
      <Section
        title={phrases.settings.deleteAgent}
        about={DELETING}
        control={
          <Button color="red" variant="light" onClick={askToRemove}>
            {phrases.general.delete}
          </Button>
        }
      />
    </Stack>
  );
}
