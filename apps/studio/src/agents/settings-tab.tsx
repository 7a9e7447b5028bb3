import { Button, Stack } from '@mantine/core';
import { unwrap } from '@wakil/client';
import type { ModelSetting } from '@wakil/contracts';
import { modelWithSecret } from '@wakil/placeholders';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { ask } from '../controls/buttons';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, ListField, NumberField, TextField } from '../forms/inputs';
import { SKIP_LEAVE_GUARD } from '../forms/use-leave-guard';
import { LANGUAGE_NAMES, phrases } from '../language/language';
import { MakeSecret } from '../secrets/make-secret';
import { SecretField } from '../secrets/secret-field';

const DELETING = phrases.settings.deleteWarning;

const ModelSection = ({ model }: { model: Field<ModelSetting | undefined> }) => (
  <Section title={phrases.settings.model} about={phrases.settings.modelHint}>
    <div className="pair">
      <TextField
        code
        label={phrases.general.baseUrl}
        placeholder="https://api.openai.com/v1"
        field={model.at('url')}
      />
      <ChoiceField
        label={phrases.settings.protocol}
        placeholder={phrases.settings.openAiCompatible}
        options={{
          'openai-compatible': phrases.settings.openAiCompatible,
          openai: 'OpenAI',
          anthropic: 'Anthropic',
          gemini: 'Gemini',
          azure: 'Azure OpenAI',
        }}
        field={model.at('provider')}
      />
    </div>
    <div className="pair">
      <TextField code label={phrases.settings.modelName} field={model.at('name')} />
      <SecretField
        label={phrases.settings.apiKey}
        placeholder={phrases.general.none}
        url={model.value?.url}
        field={model.at('secret')}
      />
    </div>
    <MakeSecret<ModelSetting> field={model} mend={modelWithSecret} />
    <div className="pair">
      <NumberField
        label={phrases.settings.temperature}
        placeholder="0–2"
        step={0.1}
        field={model.at('temperature')}
      />
      <NumberField label={phrases.settings.dailyTokenLimit} field={model.at('dailyTokens')} />
    </div>
  </Section>
);

export function SettingsTab() {
  const { id, agent } = useDraft();
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/agents/{id}', byId(id)));
    await navigate('/agents', SKIP_LEAVE_GUARD);
  });
  const askToRemove = () =>
    ask({
      title: phrases.general.deleteQuestion(agent.value.name),
      text: DELETING,
      yes: phrases.general.delete,
      onYes: () => remove.mutate(),
    });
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
        </div>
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
          field={keepingOnly('hostname', agent.at('allowedHosts'))}
        />
      </Section>
      <ModelSection model={agent.at('model')} />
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
