import { Stack, Text } from '@mantine/core';
import { type ModelChoice, modelUrlOf } from '@wakil/contracts';
import { modelWithSecret } from '@wakil/placeholders';
import type { Field } from '../forms/field';
import { ChoiceField, JsonField, NumberField, TextField } from '../forms/inputs';
import { phrases } from '../language/language';
import { MakeSecret } from '../secrets/make-secret';
import { SecretField } from '../secrets/secret-field';
import { PriceFields } from './price-fields';
import { optionOf, ProviderField } from './provider-field';

interface Props {
  model: Field<ModelChoice | undefined>;
}

const SETTINGS = [
  'temperature',
  'maxOutputTokens',
  'reasoningEffort',
  'contextTokens',
  'timeoutMs',
  'body',
] as const;

function Address({ model }: Props) {
  const { provider } = model.value ?? {};
  const sample = provider === 'azure' ? 'https://<resource>.openai.azure.com' : 'https://models.example/v1';
  return (
    <>
      <div className="pair">
        <TextField
          code
          label={provider === 'azure' ? phrases.models.deployment : phrases.models.name}
          field={model.at('name')}
        />
        <SecretField
          label={phrases.models.apiKey}
          placeholder={phrases.general.none}
          url={modelUrlOf(model.value ?? {})}
          name={provider && provider !== 'openai-compatible' ? `${provider.toUpperCase()}_KEY` : 'MODEL_KEY'}
          field={model.at('secret')}
        />
      </div>
      <TextField
        code
        label={phrases.general.baseUrl}
        placeholder={modelUrlOf({ provider }) ?? sample}
        field={model.at('url')}
      />
      <MakeSecret<ModelChoice> field={model} mend={modelWithSecret} />
    </>
  );
}

export function ModelFields({ model }: Props) {
  const hasAddress = optionOf(model.value) !== 'server' || !!model.value?.name || !!model.value?.secret;
  const hasFault = SETTINGS.some((name) => model.at(name).error);
  return (
    <>
      <ProviderField model={model} />
      {hasAddress && <Address model={model} />}
      <PriceFields price={model.at('price')} />
      <details open={hasFault || undefined}>
        <Text component="summary">{phrases.models.moreSettings}</Text>
        <Stack mt="sm">
          <div className="pair">
            <NumberField
              label={phrases.models.temperature}
              placeholder="0–2"
              fractions
              field={model.at('temperature')}
            />
            <ChoiceField
              label={phrases.models.effort}
              options={phrases.reasoningEfforts}
              field={model.at('reasoningEffort')}
            />
          </div>
          <div className="pair">
            <NumberField label={phrases.models.outputLimit} field={model.at('maxOutputTokens')} />
            <NumberField label={phrases.models.contextSize} field={model.at('contextTokens')} />
          </div>
          <NumberField label={phrases.models.timeout} field={model.at('timeoutMs')} />
          <JsonField
            rows={2}
            label={phrases.models.body}
            placeholder='{"top_p": 0.9}'
            field={model.at('body')}
          />
        </Stack>
      </details>
    </>
  );
}
