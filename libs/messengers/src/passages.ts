import type { Reply } from './reply';
import { plainText } from './text/lines';
import { markdownLines } from './text/markdown';

/** Replies that are rendered together: a text or a card, with the references and choices that follow it. */
export interface Passage {
  replies: Reply[];
  /** The text, or the card's name. It has no link to a form, and none of a card's values. */
  summary: string;
}

function summaryOf(reply: Reply): string {
  if (reply.kind === 'text') return plainText(markdownLines(reply.markdown)).trim();
  return reply.kind === 'card' ? reply.card.name : '';
}

export function passagesOf(replies: Reply[]): Passage[] {
  const passages: Passage[] = [];
  for (const reply of replies) {
    const [summary, last] = [summaryOf(reply), passages.at(-1)];
    if (last && !summary) last.replies.push(reply);
    else passages.push({ replies: [reply], summary });
  }
  return passages;
}
