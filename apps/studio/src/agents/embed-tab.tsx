import { Alert, Stack } from '@mantine/core';
import { Info } from 'lucide-react';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, FlagField, ListField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { LANGUAGE_NAMES, t } from '../language/language';
import { WORDS } from '../language/words';
import { Snippet } from '../shell/buttons';
import { Section } from '../shell/page';
import { useDraft } from './use-draft';

export function EmbedTab() {
  const { id, agent, stored } = useDraft();
  const look = useForm<{ theme?: string; language?: string }>({});
  const attributes = Object.entries({ agent: id, ...look.value }).map(
    ([name, value]) => ` data-${name}="${value}"`,
  );
  return (
    <Stack className="narrow">
      <Section
        title={t('Chat on your site', 'Obrolan di situs Anda', 'サイトのチャット')}
        about={t(
          'Changes here take effect when you publish.',
          'Perubahan di sini berlaku setelah diterbitkan.',
          'ここでの変更は公開後に反映されます。',
        )}
      >
        <FlagField
          label={t(
            'Let visitors chat with this agent',
            'Izinkan pengunjung mengobrol dengan agen ini',
            '訪問者がこのエージェントとチャットできるようにする',
          )}
          field={agent.at('embed').at('published')}
        />
        <ListField
          label={t('Allowed origins', 'Origin yang diizinkan', '許可するオリジン')}
          placeholder="https://www.shop.example"
          description={t(
            'The chat shows on these sites and no others.',
            'Obrolan hanya muncul di situs ini.',
            'チャットはこれらのサイトにのみ表示されます。',
          )}
          field={keepingOnly('origin', agent.at('allowedOrigins'))}
        />
      </Section>
      <Section
        title={t('Snippet', 'Cuplikan kode', 'スニペット')}
        about={t(
          'Paste it into every page that should show the chat.',
          'Tempelkan di setiap halaman yang menampilkan obrolan.',
          'チャットを表示するすべてのページに貼り付けてください。',
        )}
      >
        <div className="pair">
          <ChoiceField
            label={t('Theme', 'Tema', 'テーマ')}
            placeholder={t("The visitor's", 'Ikuti pengunjung', '訪問者の設定')}
            options={{ light: t('Light', 'Terang', 'ライト'), dark: t('Dark', 'Gelap', 'ダーク') }}
            field={look.at('theme')}
          />
          <ChoiceField
            label={WORDS.language}
            placeholder={t("The agent's", 'Ikuti agen', 'エージェントの設定')}
            options={LANGUAGE_NAMES}
            field={look.at('language')}
          />
        </div>
        <Snippet text={`<script src="${location.origin}/widget.js"${attributes.join('')} async></script>`} />
        {!stored.publishedVersion && (
          <Alert icon={<Info />} p="sm">
            {t(
              'The chat stays hidden until the agent is published.',
              'Obrolan tersembunyi sampai agen diterbitkan.',
              'エージェントを公開するまでチャットは表示されません。',
            )}
          </Alert>
        )}
      </Section>
    </Stack>
  );
}
