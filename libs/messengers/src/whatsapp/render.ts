import type { Language } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { CATALOGUES } from '@wakil/phrases';
import { pictureAddress, webAddress } from '../layout/addresses';
import { allFit, areDistinct, numbered } from '../layout/labels';
import { type Button, type Panel, panelLines } from '../layout/panel';
import { type Choices, type Option, partsOf } from '../layout/parts';
import type { Reply } from '../reply';
import { type Line, linesOf, oneLine, paragraphs, span } from '../text/lines';
import { cut, inGroups, split } from '../text/split';
import { formatted } from './format';

export const MAX_BUTTON_LABEL = 20;
export const MAX_ROW_TITLE = 24;
const MAX_ROW_DESCRIPTION = 72;
const MAX_TEXT = 4096;
const MAX_BODY = 1024;
const MAX_BUTTONS = 3;
export const MAX_ROWS = 10;

const textMessages = (text: string): JsonObject[] =>
  split(text, MAX_TEXT).map((body) => ({ type: 'text', text: { body, preview_url: false } }));

/** What the body cannot hold goes before it, as text. */
function interactive(type: string, lines: Line[], action: JsonObject): JsonObject[] {
  const text = formatted(lines).trim();
  const body = split(text, MAX_BODY).at(-1) ?? '…';
  return [
    ...textMessages(text.slice(0, -body.length)),
    { type: 'interactive', interactive: { type, body: { text: body }, action } },
  ];
}

const withButtons = (lines: Line[], buttons: Button[]) =>
  interactive('button', lines, {
    buttons: buttons.map(({ label, data }) => ({ type: 'reply', reply: { id: data, title: label } })),
  });

function panelMessages(panel: Panel, language: Language): JsonObject[] {
  const { link, buttons } = panel;
  const lines = panelLines(panel);
  if (!link) return buttons.length > 0 ? withButtons(lines, buttons) : textMessages(formatted(lines));
  const parameters = { display_text: link.label, url: webAddress(link.url) ?? link.url };
  // A message has either a link button or reply buttons.
  const orCancel = [[span(CATALOGUES[language].server.linkCards.orCancel)]];
  return [
    ...interactive('cta_url', lines, { name: 'cta_url', parameters }),
    ...(buttons.length > 0 ? withButtons(orCancel, buttons) : []),
  ];
}

function itemLines({ label, item }: Option): Line[] {
  const details = [item?.text, item?.price, webAddress(item?.url)].flatMap((text) =>
    text?.trim() ? [text] : [],
  );
  return linesOf(span(label, 'strong'), ...details.map((text) => span(`\n${text}`)));
}

/** A picture is a message of its own, so that one which WhatsApp cannot fetch takes no button with it. */
function itemMessages(option: Option): JsonObject[] {
  const [text, link] = [formatted(itemLines(option)), pictureAddress(option.item?.image)];
  if (!link) return textMessages(text);
  const [caption = ''] = split(text, MAX_BODY);
  return [{ type: 'image', image: { link, caption } }, ...textMessages(text.trim().slice(caption.length))];
}

/** A label that is too long for a row's title is given whole below it, or else in a legend. */
function rowsOf(options: Option[]): { legend: Line[]; rows: JsonObject[] } {
  const titles = options.map(({ label }) => cut(label, MAX_ROW_TITLE));
  const areWhole = options.every(({ label }) => label.length <= MAX_ROW_DESCRIPTION);
  const withNumbers = areWhole && areDistinct(titles) ? undefined : numbered(options, MAX_ROW_TITLE);
  const rows = options.map(({ label, data, item }, index) => {
    const title = withNumbers?.buttons[index]?.label ?? cut(label, MAX_ROW_TITLE);
    const description = cut(title.endsWith(label) ? oneLine(item?.price ?? '') : label, MAX_ROW_DESCRIPTION);
    return { id: data, title, ...(description && { description }) };
  });
  return { legend: areWhole ? [] : (withNumbers?.legend ?? []), rows };
}

function choiceMessages({ question, options }: Choices, language: Language): JsonObject[] {
  const { choices, notices } = CATALOGUES[language].server;
  const items = options.filter(({ item }) => item);
  const hasPictures = items.some(({ item }) => pictureAddress(item?.image));
  const before = hasPictures ? [...textMessages(formatted(question)), ...items.flatMap(itemMessages)] : [];
  const chooseOne = [[span(notices.chooseOne)]];
  const asked = hasPictures
    ? chooseOne
    : paragraphs([question.length > 0 ? question : chooseOne, ...items.map(itemLines)]);
  const labels = options.map(({ label }) => label);
  if (options.length <= MAX_BUTTONS && allFit(labels, MAX_BUTTON_LABEL))
    return [...before, ...withButtons(asked, options)];

  const { legend, rows } = rowsOf(options);
  const lists = inGroups(rows, MAX_ROWS).flatMap((group, index) =>
    interactive('list', index === 0 ? paragraphs([asked, legend]) : [[span(choices.more)]], {
      button: choices.choose,
      sections: [{ rows: group }],
    }),
  );
  return [...before, ...lists];
}

export const renderForWhatsApp = (replies: Reply[], language: Language): JsonObject[] =>
  partsOf(replies, language, MAX_BUTTON_LABEL).flatMap((part) => {
    if (part.kind === 'text') return textMessages(formatted(part.lines));
    return part.kind === 'panel' ? panelMessages(part.panel, language) : choiceMessages(part, language);
  });
