import { Button, Stack } from '@mantine/core';
import { unwrap } from '@wakil/client';
import type { ModelSetting } from '@wakil/contracts';
import { modelWithSecret } from '@wakil/placeholders';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import type { Field } from '../forms/field';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, ListField, NumberField, TextField } from '../forms/inputs';
import { PAST_GUARD } from '../forms/use-leave-guard';
import { LANGUAGE_NAMES, t } from '../language/language';
import { deleteQuestion, WORDS } from '../language/words';
import { MakeSecret } from '../secrets/make-secret';
import { SecretField } from '../secrets/secret-field';
import { ask } from '../shell/buttons';
import { Section } from '../shell/page';
import { useDraft } from './use-draft';

const DELETING = t(
  'Its chat and actions stop at once. Its runs stay in the log.',
  'Obrolan dan aksinya langsung berhenti. Eksekusinya tetap ada di log.',
  'チャットとアクションはただちに停止します。実行の記録はログに残ります。',
);

const ModelSection = ({ model }: { model: Field<ModelSetting | undefined> }) => (
  <Section
    title={t('Model', 'Model', 'モデル')}
    about={t(
      "With no base URL, the agent uses the server's default model.",
      'Tanpa URL dasar, agen memakai model bawaan server.',
      'ベースURLが空欄の場合、サーバーの既定のモデルを使います。',
    )}
  >
    <div className="pair">
      <TextField
        code
        label={t('Base URL', 'URL dasar', 'ベースURL')}
        placeholder="https://api.openai.com/v1"
        field={model.at('url')}
      />
      <ChoiceField
        label={t('Protocol', 'Protokol', 'プロトコル')}
        placeholder={t('OpenAI-compatible', 'Kompatibel OpenAI', 'OpenAI互換')}
        options={{
          'openai-compatible': t('OpenAI-compatible', 'Kompatibel OpenAI', 'OpenAI互換'),
          anthropic: 'Anthropic',
        }}
        field={model.at('provider')}
      />
    </div>
    <div className="pair">
      <TextField code label={t('Model name', 'Nama model', 'モデル名')} field={model.at('name')} />
      <SecretField
        label={t('API key', 'Kunci API', 'APIキー')}
        placeholder={WORDS.none}
        url={model.value?.url}
        field={model.at('secret')}
      />
    </div>
    <MakeSecret<ModelSetting> field={model} mend={modelWithSecret} />
    <div className="pair">
      <NumberField
        label={t('Temperature', 'Temperatur', '温度')}
        placeholder="0–2"
        step={0.1}
        field={model.at('temperature')}
      />
      <NumberField
        label={t('Daily token limit', 'Token maksimum per hari', '1日のトークン上限')}
        field={model.at('dailyTokens')}
      />
    </div>
  </Section>
);

export function SettingsTab() {
  const { id, agent } = useDraft();
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/agents/{id}', byId(id)));
    await navigate('/agents', PAST_GUARD);
  });
  const askToRemove = () =>
    ask({
      title: deleteQuestion(agent.value.name),
      text: DELETING,
      yes: WORDS.delete,
      onYes: () => remove.mutate(),
    });
  return (
    <Stack className="narrow">
      <Section title={t('General', 'Umum', '基本')}>
        <div className="pair">
          <TextField required label={WORDS.name} field={agent.at('name')} />
          <ChoiceField
            label={WORDS.language}
            fallback="en"
            options={LANGUAGE_NAMES}
            field={agent.at('language')}
          />
        </div>
        <TextField
          rows={2}
          label={t('Greeting', 'Salam pembuka', 'あいさつ')}
          description={t(
            'The first message, where the agent has no flow.',
            'Pesan pertama jika agen tidak memiliki alur.',
            'フローがない場合の最初のメッセージです。',
          )}
          field={agent.at('greeting')}
        />
        <TextField
          rows={4}
          label={WORDS.instructions}
          description={t(
            'For the model: its tone, and what to keep to.',
            'Untuk model: gaya bicara dan batasannya.',
            'モデルへの指示です。口調や守るべきことを書きます。',
          )}
          field={agent.at('instructions')}
        />
        <ListField
          label={t('Allowed hosts', 'Host yang diizinkan', '許可するホスト')}
          placeholder="api.shop.example"
          description={t(
            'Actions can call these hosts and no others.',
            'Aksi hanya dapat memanggil host ini.',
            'アクションはこれらのホストだけを呼び出せます。',
          )}
          field={keepingOnly('hostname', agent.at('allowedHosts'))}
        />
      </Section>
      <ModelSection model={agent.at('model')} />
      <Section
        title={t('Delete the agent', 'Hapus agen', 'エージェントの削除')}
        about={DELETING}
        control={
          <Button color="red" variant="light" onClick={askToRemove}>
            {WORDS.delete}
          </Button>
        }
      />
    </Stack>
  );
}
