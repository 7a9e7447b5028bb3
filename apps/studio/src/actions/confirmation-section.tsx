import { Input, Stack, Switch } from '@mantine/core';
import { type Action, type Arg, type Card, sessionActionIds } from '@wakil/contracts';
import { serverPhrases } from '@wakil/phrases';
import { HIDDEN } from '@wakil/placeholders';
import { ChatBox } from '../chat/chat-box';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { TextField } from '../forms/inputs';
import { showLoosely } from '../forms/use-typed';
import { phrases } from '../language/language';
import { argsOf } from './action-kinds';
import { useAsksFirst } from './use-asks-first';

const TITLE = phrases.confirmation.title;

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
  const { confirm: confirmLabel, cancel: cancelLabel } = serverPhrases(language).confirmation;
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
      about={phrases.confirmation.hint}
      control={<Switch aria-label={TITLE} checked={isOn} onChange={() => confirm.at('enabled').set(!isOn)} />}
    >
      {(confirm.ownError ?? confirm.at('enabled').error) && <Input.Error>{confirm.error}</Input.Error>}
      {isOn && (
        <div className="pair">
          <Stack gap="sm">
            <TextField label={phrases.general.title} placeholder={name} field={confirm.at('title')} />
            <TextField
              label={phrases.confirmation.yesButton}
              placeholder={confirmLabel}
              field={confirm.at('confirmLabel')}
            />
            <TextField
              label={phrases.confirmation.noButton}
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
