// Replies, arranged as both platforms show them.
import type { Language } from '@wakil/contracts';
import type { Item, Reference } from '@wakil/nodes';
import { CATALOGUES } from '@wakil/phrases';
import { writePress } from '../press';
import type { Reply } from '../reply';
import { type Line, oneLine, paragraphs, plainText, span } from '../text/lines';
import { markdownLines } from '../text/markdown';
import { webAddress } from './addresses';
import { type Button, cardPanel, type Panel, secretPanel } from './panel';

export interface Option extends Button {
  item?: Item;
}

export interface Choices {
  /** The text just before them. It is empty if there was none. */
  question: Line[];
  options: Option[];
}

export type Part =
  { kind: 'text'; lines: Line[] } | ({ kind: 'choices' } & Choices) | { kind: 'panel'; panel: Panel };

const referenceLine = ({ title, url }: Reference): Line => [
  span(['•', oneLine(title), webAddress(url)].filter(Boolean).join(' ')),
];

/** `maxLabel` is the longest label that the platform's buttons show. */
export function partsOf(replies: Reply[], language: Language, maxLabel: number): Part[] {
  const { widget } = CATALOGUES[language];
  const parts: Part[] = [];
  function takeLastText(): Line[] {
    const last = parts.at(-1);
    if (last?.kind !== 'text') return [];
    parts.pop();
    return last.lines;
  }

  for (const reply of replies) {
    if (reply.kind === 'text') {
      const lines = markdownLines(reply.markdown);
      const author = reply.byOperator ? [[span('👤 '), span(widget.person, 'strong')]] : [];
      if (plainText(lines).trim()) parts.push({ kind: 'text', lines: [...author, ...lines] });
    } else if (reply.kind === 'references' && reply.items.length > 0) {
      const lines = [[span(widget.references, 'em')], ...reply.items.map(referenceLine)];
      parts.push({ kind: 'text', lines: paragraphs([takeLastText(), lines]) });
    } else if (reply.kind === 'choices' && reply.options.length > 0) {
      const byKey = new Map(reply.options.map((option) => [option.key, option]));
      const options = [...byKey.values()].map(({ label, key, item }) => ({
        label: oneLine(label) || '…',
        data: writePress({ kind: 'choice', key }),
        item,
      }));
      parts.push({ kind: 'choices', question: takeLastText(), options });
    } else if (reply.kind === 'card')
      parts.push({ kind: 'panel', panel: cardPanel(reply, language, maxLabel) });
    else if (reply.kind === 'secretLink')
      parts.push({ kind: 'panel', panel: secretPanel(reply.link, language) });
  }
  return parts;
}
