// Draws the kinds of WhatsApp's messages that libs/messengers uses.
import { type ReactNode, useState } from 'react';
import type { Taps } from './taps';

interface Row {
  id: string;
  title: string;
  description?: string;
}

type Interactive = { body: { text: string } } & (
  | { type: 'button'; action: { buttons: { reply: Row }[] } }
  | { type: 'list'; action: { button: string; sections: { rows: Row[] }[] } }
  | { type: 'cta_url'; action: { parameters: { display_text: string; url: string } } }
);

export type WhatsAppJson =
  | { type: 'text'; text: { body: string } }
  | { type: 'image'; image: { link: string; caption: string } }
  | { type: 'interactive'; interactive: Interactive };

const TAGS = { '*': 'strong', _: 'em', '~': 'del', '`': 'code' } as const;
const ADDRESS_OR_STYLED = /https?:\/\/\S+|(?<![\p{L}\p{N}])([*_~`])(?!\s)(.+?)(?<!\s)\1(?![\p{L}\p{N}])/gu;

/** WhatsApp's own marks. */
function styled(text: string): ReactNode[] {
  const nodes: ReactNode[] = [];
  let end = 0;
  for (const { 0: whole, 1: mark, 2: inner = '', index } of text.matchAll(ADDRESS_OR_STYLED)) {
    if (!mark) continue;
    const Tag = TAGS[mark as keyof typeof TAGS];
    nodes.push(text.slice(end, index), <Tag key={index}>{Tag === 'code' ? inner : styled(inner)}</Tag>);
    end = index + whole.length;
  }
  return [...nodes, text.slice(end)];
}

function Buttons({ interactive, taps }: { interactive: Interactive; taps: Taps }) {
  const [isOpen, setOpen] = useState(false);
  const buttonOf = ({ id, title, description }: Row) => (
    <button key={id} type="button" disabled={taps.disabled} onClick={() => taps.press(id)}>
      {title}
      {description && <small>{description}</small>}
    </button>
  );
  if (interactive.type === 'button') return interactive.action.buttons.map(({ reply }) => buttonOf(reply));
  if (interactive.type === 'cta_url') {
    const { display_text: label, url } = interactive.action.parameters;
    return (
      <button type="button" disabled={taps.disabled} onClick={() => taps.open(url)}>
        {label}
      </button>
    );
  }
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {interactive.action.button}
      </button>
      {isOpen && (
        <div className="rows">{interactive.action.sections.flatMap(({ rows }) => rows.map(buttonOf))}</div>
      )}
    </>
  );
}

export const WhatsAppMessage = ({ message, taps }: { message: WhatsAppJson; taps: Taps }) => (
  <div className="bubble">
    {message.type === 'text' && <div>{styled(message.text.body)}</div>}
    {message.type === 'image' && (
      <>
        <img src={message.image.link} alt="" referrerPolicy="no-referrer" />
        <div>{styled(message.image.caption)}</div>
      </>
    )}
    {message.type === 'interactive' && (
      <>
        <div>{styled(message.interactive.body.text)}</div>
        <Buttons interactive={message.interactive} taps={taps} />
      </>
    )}
  </div>
);
