import type { Card, Language } from '@wakil/contracts';
import { labelOf, statusOf } from '@wakil/display';
import { CATALOGUES } from '@wakil/phrases';
import { writePress } from '../press';
import { type Line, linesOf, oneLine, paragraphs, span } from '../text/lines';
import { allFit } from './labels';

export interface Button {
  label: string;
  data: string;
  isPrimary?: boolean;
}

/** What a card says, in the order in which it is shown. All of it is plain text. */
export interface Panel {
  title: string;
  subtitle?: string;
  tone?: ReturnType<typeof statusOf>['tone'];
  rows: { label: string; value: string }[];
  notes: { text: string; isWarning?: boolean }[];
  link?: { label: string; url: string };
  buttons: Button[];
}

const notesOf = (...texts: (string | false | undefined)[]) =>
  texts.flatMap((text) => (text ? [{ text }] : []));

const rowsOf = ({ lines }: Card) => lines.map(({ label, value }) => ({ label: labelOf(label), value }));

const buttonOf = ({ interruptId: waitId }: Card, answer: 'yes' | 'no' | 'cancel', label: string): Button[] =>
  waitId ? [{ label, data: writePress({ kind: 'card', waitId, answer }), isPrimary: answer === 'yes' }] : [];

function confirmationPanel(card: Card, language: Language, maxLabel: number): Panel | undefined {
  if (!card.confirmation) return undefined;
  const { title, note, warning, confirmLabel, cancelLabel } = card.confirmation;
  const { confirm, cancel } = CATALOGUES[language].server.confirmation;
  const [yes, no] = [oneLine(confirmLabel) || confirm, oneLine(cancelLabel) || cancel];
  // A label that decides a yes is never cut. It goes in the text, beside the usual word that its button gets.
  const fits = allFit([yes, no], maxLabel);
  return {
    title,
    subtitle: title.includes(card.name) ? undefined : card.name,
    rows: rowsOf(card),
    notes: [
      ...notesOf(note),
      ...(warning ? [{ text: `⚠️ ${warning}`, isWarning: true }] : []),
      ...notesOf(!fits && `[${confirm}] ${yes}\n[${cancel}] ${no}`),
    ],
    buttons: [...buttonOf(card, 'yes', fits ? yes : confirm), ...buttonOf(card, 'no', fits ? no : cancel)],
  };
}

function formPanel(card: Card, link: string | undefined, language: Language): Panel {
  const { widget, server } = CATALOGUES[language];
  const [title, note, label] =
    card.waitingFor === 'login'
      ? [widget.logIn, server.linkCards.logInThere, widget.logIn]
      : [widget.details, server.linkCards.fillInThere, server.linkCards.openPage];
  return {
    title,
    rows: [],
    notes: notesOf(link ? note : widget.loginUnavailable),
    link: link ? { label, url: link } : undefined,
    buttons: buttonOf(card, 'cancel', widget.cancel),
  };
}

function statusPanel(card: Card, language: Language): Panel {
  const { widget } = CATALOGUES[language];
  const { word, tone } = statusOf(card);
  return {
    title: card.name,
    subtitle: widget[word],
    tone,
    rows: card.isWrite ? rowsOf(card) : [],
    notes: notesOf(
      word === 'unknown' && widget.unknownAdvice,
      card.isWrite && tone !== 'quiet' && card.runId && `${widget.reference} ${card.runId}`,
    ),
    buttons: word === 'approval' ? buttonOf(card, 'cancel', widget.cancel) : [],
  };
}

export function cardPanel(
  { card, link }: { card: Card; link?: string },
  language: Language,
  maxLabel: number,
): Panel {
  const waitingFor = card.status === 'waiting' && card.waitingFor;
  if (waitingFor === 'login' || waitingFor === 'context') return formPanel(card, link, language);
  const asking = waitingFor === 'confirmation' ? confirmationPanel(card, language, maxLabel) : undefined;
  return asking ?? statusPanel(card, language);
}

export function secretPanel(url: string, language: Language): Panel {
  const { widget, server } = CATALOGUES[language];
  return {
    title: widget.verify,
    rows: [],
    notes: notesOf(server.linkCards.answerThere),
    link: { label: server.linkCards.openPage, url },
    buttons: [],
  };
}

/** All that a panel says, without its link and its buttons. */
export const panelLines = ({ title, subtitle, rows, notes }: Panel): Line[] =>
  paragraphs([
    linesOf(span(title, 'strong'), span(subtitle ? `\n${subtitle}` : '')),
    rows.flatMap(({ label, value }) => linesOf(span(label, 'strong'), span(`: ${value}`))),
    ...notes.map(({ text }) => linesOf(span(text))),
  ]);
