// What both pages consist of: the agent's name, a note, and a card as the chat widget draws it.
import type { Card, Language } from '@wakil/contracts';
import { type ChatView, mountChat } from '@wakil/widget';

const main = document.body.appendChild(document.createElement('main'));
const heading = main.appendChild(document.createElement('h1'));
export const note = main.appendChild(document.createElement('p'));
const drawChat = mountChat(main.appendChild(document.createElement('div')));

export function drawPage(
  { agentName = 'Wakil', language = 'en', card }: { agentName?: string; language?: Language; card?: Card },
  view: Pick<ChatView, 'actions'> & Partial<ChatView>,
): void {
  document.documentElement.lang = language;
  document.title = heading.textContent = agentName;
  drawChat({
    language,
    messages: card ? [{ id: 'card', role: 'activity', activityType: 'wakil.card', content: card }] : [],
    ...view,
  });
}

/** Takes the card away, and leaves this in the note. */
export function showOnly(text: string, detail?: { tag: 'output' | 'small'; text: string }): void {
  drawChat();
  note.textContent = text;
  if (detail) note.appendChild(document.createElement(detail.tag)).textContent = detail.text;
}
