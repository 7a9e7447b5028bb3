import { Stack, Switch } from '@mantine/core';
import { type Action, type Card, sessionActionIds } from '@wakil/contracts';
import { serverPhrases } from '@wakil/phrases';
import { ChatBox } from '../chat/chat-box';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { TextField } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { CardRows } from './card-rows';
import { sampleQuote } from './sample-quote';
import { useAsksFirst } from './use-asks-first';
import { usePolicy } from './use-policy';
import { shownOf } from './variables';

const TITLE = phrases.confirmation.title;

export function ConfirmationSection({ action }: { action: Field<Action> }) {
  const { agent, sample, variables, compile } = usePolicy(action.value);
  const asksFirst = useAsksFirst();
  const confirm = action.at('confirm');
  if (sessionActionIds(agent).includes(action.value.id) && !confirm.error) return null;

  const { language = 'en' } = agent;
  const { name } = action.value;
  const isOn = asksFirst(action.value);
  const { confirm: confirmLabel, cancel: cancelLabel } = serverPhrases(language).confirmation;
  const placeholders = shownOf(variables);
  const { title, rows } = sampleQuote(compile(), sample.value);
  const card: Card = {
    name,
    status: 'waiting',
    waitingFor: 'confirmation',
    isWrite: true,
    confirmation: { confirmLabel, cancelLabel, ...confirm.value, title },
    lines: rows,
  };
  return (
    <Section
      title={TITLE}
      about={phrases.confirmation.hint}
      control={<Switch aria-label={TITLE} checked={isOn} onChange={() => confirm.at('enabled').set(!isOn)} />}
    >
      <OwnError field={confirm} />
      <OwnError field={confirm.at('enabled')} />
      {/* An approver reads the card even where the visitor is not asked. */}
      {(isOn || action.value.approval || confirm.error) && (
        <>
          <TemplateField
            label={phrases.general.title}
            placeholder={name}
            placeholders={placeholders}
            field={confirm.at('title')}
          />
          <CardRows rows={confirm.at('rows')} placeholders={placeholders} />
          <div className="pair">
            <Stack gap="sm">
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
        </>
      )}
    </Section>
  );
}
