import { Input, Stack, Switch } from '@mantine/core';
import { type Action, type Arg, type Card, CONFIRM_LABELS, sessionActionIds } from '@wakil/contracts';
import { HIDDEN } from '@wakil/placeholders';
import { useDraft } from '../agents/use-draft';
import { ChatBox } from '../chat/chat-box';
import type { Field } from '../forms/field';
import { TextField } from '../forms/inputs';
import { showLoosely } from '../forms/use-typed';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Section } from '../shell/page';
import { argsOf } from './action-kinds';
import { useAsksFirst } from './use-asks-first';

const TITLE = t('Confirmation', 'Konfirmasi', '実行前の確認');

const exampleOf = ({ sensitive, default: fallback, options, type }: Arg) =>
  sensitive ? HIDDEN : showLoosely(fallback ?? options?.[0] ?? (type === 'number' ? 123 : '…'));

export function ConfirmationSection({ action }: { action: Field<Action> }) {
  const agent = useDraft().agent.value;
  const asksFirst = useAsksFirst();
  const confirm = action.at('confirm');
  if (sessionActionIds(agent).includes(action.value.id) && !confirm.error) return null;

  const { language = 'en' } = agent;
  const { name } = action.value;
  const isOn = asksFirst(action.value);
  const [confirmLabel, cancelLabel] = CONFIRM_LABELS[language];
  const card: Card = {
    name,
    status: 'waiting',
    waitingFor: 'confirmation',
    isWrite: true,
    confirmation: { title: name, confirmLabel, cancelLabel, ...confirm.value },
    lines: argsOf(action.value, agent).map((arg) => ({ label: arg.name, value: exampleOf(arg) })),
  };
  return (
    <Section
      title={TITLE}
      about={t(
        'The visitor sees the exact values, and nothing is sent until they say yes.',
        'Pengunjung melihat nilai persisnya, dan tidak ada yang dikirim sebelum mereka setuju.',
        '訪問者に実際の値を示し、承認されるまで何も送信しません。',
      )}
      control={<Switch aria-label={TITLE} checked={isOn} onChange={() => confirm.at('enabled').set(!isOn)} />}
    >
      {(confirm.ownError ?? confirm.at('enabled').error) && <Input.Error>{confirm.error}</Input.Error>}
      {isOn && (
        <div className="pair">
          <Stack gap="sm">
            <TextField label={WORDS.title} placeholder={name} field={confirm.at('title')} />
            <TextField
              label={t('Yes button', 'Tombol setuju', '承認ボタン')}
              placeholder={confirmLabel}
              field={confirm.at('confirmLabel')}
            />
            <TextField
              label={t('No button', 'Tombol batal', '取消ボタン')}
              placeholder={cancelLabel}
              field={confirm.at('cancelLabel')}
            />
          </Stack>
          <div inert>
            <ChatBox
              framed
              language={language}
              messages={[{ id: 'card', role: 'activity', activityType: 'wakil.card', content: card }]}
            />
          </div>
        </div>
      )}
    </Section>
  );
}
