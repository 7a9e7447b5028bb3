import type { Language } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Item } from '@wakil/nodes';
import { CATALOGUES } from '@wakil/phrases';
import { pictureAddress, webAddress } from '../layout/addresses';
import { allFit, numbered } from '../layout/labels';
import { type Button, type Panel, panelLines } from '../layout/panel';
import { type Choices, partsOf } from '../layout/parts';
import type { Reply } from '../reply';
import { type Line, oneLine, plainText } from '../text/lines';
import { cut, inGroups, split } from '../text/split';
import {
  box,
  bubble,
  bytesOf,
  COLORS,
  flexMessage,
  linkButton,
  MAX_LABEL,
  MAX_URI,
  pressButton,
  text,
} from './flex';

const MAX_TEXT = 5000;
const MAX_BUBBLE_BYTES = 30_000;
const MAX_CAROUSEL_BYTES = 50_000;
const MAX_BUBBLES = 12;
// With the longest labels, these keep a bubble under its limit.
export const MAX_BUTTONS = 10;
const MAX_QUESTION = 1000;
const MAX_ITEM_TEXT = 1000;

const textMessages = (lines: Line[]): JsonObject[] =>
  split(plainText(lines), MAX_TEXT).map((piece) => ({ type: 'text', text: piece }));

function uriOf(url?: string): string | undefined {
  const address = webAddress(url);
  return address && address.length <= MAX_URI ? address : undefined;
}

function panelMessages(panel: Panel): JsonObject[] {
  const { title, subtitle, tone = 'quiet', rows, notes, link } = panel;
  const uri = uriOf(link?.url);
  const buttons = [
    ...(link && uri ? [linkButton(link.label, uri, true)] : []),
    ...panel.buttons.map((button) => pressButton(button)),
  ];
  const row = ({ label, value }: Panel['rows'][number]) =>
    box(
      [...text(label, { size: 'sm', color: COLORS.quiet, flex: 2 }), ...text(value, { size: 'sm', flex: 3 })],
      {
        layout: 'horizontal',
      },
    );
  const whole = bubble(
    [
      ...text(oneLine(title) || '…', { weight: 'bold' }),
      ...text(subtitle, { size: 'sm', color: COLORS[tone] }),
      ...rows.map(row),
      ...notes.flatMap((note) =>
        text(note.text, { size: 'sm', color: note.isWarning ? COLORS.bad : COLORS.quiet }),
      ),
    ],
    buttons,
  );
  const summary = subtitle ? `${title}: ${subtitle}` : title;
  const longLink = link && !uri ? textMessages([[{ text: link.url, styles: [] }]]) : [];
  if (bytesOf(whole) <= MAX_BUBBLE_BYTES) return [flexMessage(summary, whole), ...longLink];
  const last = bubble(text(cut(oneLine(title), MAX_QUESTION), { weight: 'bold' }), buttons);
  return [
    ...textMessages(panelLines(panel)),
    ...(buttons.length > 0 ? [flexMessage(summary, last)] : []),
    ...longLink,
  ];
}

function itemBubble({ label, data }: Button, item: Item, language: Language): JsonObject {
  const { choices, linkCards } = CATALOGUES[language].server;
  const [url, uri] = [pictureAddress(item.image), uriOf(item.url)];
  const body = [
    ...text(label, { weight: 'bold' }),
    ...text(cut(item.text ?? '', MAX_ITEM_TEXT), { size: 'sm', color: COLORS.quiet }),
    ...text(cut(item.price ?? '', MAX_ITEM_TEXT)),
  ];
  const choose = { label: cut(oneLine(item.button), MAX_LABEL) || choices.choose, data, isPrimary: true };
  return {
    ...bubble(body, [pressButton(choose, label), ...(uri ? [linkButton(linkCards.openPage, uri)] : [])]),
    ...(url && { hero: { type: 'image', url, size: 'full', aspectRatio: '4:3', aspectMode: 'fit' } }),
  };
}

/** As few carousels as hold the bubbles. One bubble stands alone. */
function containersOf(bubbles: JsonObject[]): JsonObject[] {
  const carousel = (contents: JsonObject[]) => ({ type: 'carousel', contents });
  const groups: JsonObject[][] = [];
  for (const next of bubbles) {
    const last = groups.at(-1);
    if (last && last.length < MAX_BUBBLES && bytesOf(carousel([...last, next])) <= MAX_CAROUSEL_BYTES)
      last.push(next);
    else groups.push([next]);
  }
  return groups.map((group) => (group.length === 1 && group[0] ? group[0] : carousel(group)));
}

function choiceMessages({ question, options }: Choices, language: Language): JsonObject[] {
  const labels = options.map(({ label }) => label);
  const { legend, buttons } = allFit(labels, MAX_LABEL)
    ? { legend: [], buttons: options }
    : numbered(options, MAX_LABEL);
  const asked = plainText(question).trim();
  const items = buttons.flatMap((option) => (option.item ? [itemBubble(option, option.item, language)] : []));
  // An address in a bubble cannot be tapped, so a question that has one is a text of its own.
  const isJoined =
    items.length + legend.length === 0 && asked.length <= MAX_QUESTION && !/https?:\/\//i.test(asked);
  const lists = inGroups(
    buttons.filter(({ item }) => !item),
    MAX_BUTTONS,
  ).map((group, index) =>
    bubble(
      isJoined && index === 0 ? text(asked) : [],
      group.map((button) => pressButton(button)),
    ),
  );
  const summary = (isJoined && asked) || CATALOGUES[language].server.notices.chooseOne;
  return [
    ...(isJoined ? [] : [...textMessages(question), ...textMessages(legend)]),
    ...containersOf([...items, ...lists]).map((contents) => flexMessage(summary, contents)),
  ];
}

export const renderForLine = (replies: Reply[], language: Language): JsonObject[] =>
  partsOf(replies, language, MAX_LABEL).flatMap((part) => {
    if (part.kind === 'text') return textMessages(part.lines);
    return part.kind === 'panel' ? panelMessages(part.panel) : choiceMessages(part, language);
  });
