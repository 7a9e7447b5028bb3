import { Button, Group, TextInput } from '@mantine/core';
import { CHANNEL_NAMES, type ChannelType, type ChatMessage, type Language } from '@wakil/contracts';
import { readPress } from '@wakil/messengers/render';
import { serverPhrases } from '@wakil/phrases';
import { useEffect, useMemo, useRef, useState } from 'react';
import { phrases } from '../../language/language';
import type { Preview } from '../use-preview';
import { type LineJson, LineMessage } from './line-message';
import { LinkPage } from './link-page';
import './messenger.css';
import { cardsIn, openChoices, PREVIEW_LINK, sentBetween } from './sent-messages';
import type { Taps } from './taps';
import { type WhatsAppJson, WhatsAppMessage } from './whatsapp-message';

interface Props {
  type: ChannelType;
  language: Language;
  preview: Preview;
}

function Composer({ busy, send }: { busy: boolean; send: (text: string) => Promise<boolean> }) {
  const [text, setText] = useState('');
  async function submit() {
    if (busy || !text.trim()) return;
    setText('');
    if (!(await send(text.trim()))) setText((typedSince) => typedSince || text);
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Group gap="xs" p="xs" wrap="nowrap">
        <TextInput
          flex={1}
          autoComplete="off"
          aria-label={phrases.channels.message}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" loading={busy}>
          {phrases.inbox.send}
        </Button>
      </Group>
    </form>
  );
}

/** The preview, drawn from the very messages that the platform would be sent. */
export function MessengerChat({ type, language, preview }: Props) {
  const { snapshots, messages = [], busy, expectsSecret, actions } = preview;
  const sent = useMemo(
    () => snapshots.flatMap((after, turn) => sentBetween(snapshots[turn - 1], after, type, language)),
    [snapshots, type, language],
  );
  // Each of these two lasts only until the next turn.
  const [notice, setNotice] = useState<{ text: string; at: unknown }>();
  const [page, setPage] = useState<{ asking: ChatMessage; at: unknown }>();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [sent, notice]);

  const notify = (name: 'oldButton' | 'useLink') =>
    setNotice({ text: serverPhrases(language).notices[name], at: snapshots });
  /** A secret counts only if it is typed on the link's page. */
  async function send(text: string): Promise<boolean> {
    if (!expectsSecret) return !!(await actions.send?.(text));
    notify('useLink');
    return true;
  }
  const waitingAs = (waitId: string) =>
    messages.find((one) =>
      cardsIn([one]).some((card) => card.status === 'waiting' && card.interruptId === waitId),
    );
  const taps: Taps = {
    disabled: busy,
    press(data) {
      const press = readPress(data);
      const label = press?.kind === 'choice' ? openChoices(messages).get(press.key) : undefined;
      const [card] = press?.kind === 'card' ? cardsIn([waitingAs(press.waitId) ?? []].flat()) : [];
      if (label) void actions.send?.(label);
      else if (card && press?.kind === 'card') actions.decide?.(card, press.answer === 'yes');
      else notify('oldButton');
    },
    open(url) {
      if (!url.startsWith(PREVIEW_LINK)) return void window.open(url, '_blank', 'noreferrer');
      const waitId = decodeURIComponent(url.slice(PREVIEW_LINK.length));
      const question = expectsSecret ? messages.findLast(({ role }) => role === 'assistant') : undefined;
      const asking = waitId ? waitingAs(waitId) : question;
      if (asking) setPage({ asking, at: snapshots });
      else notify('oldButton');
    },
  };

  return (
    <>
      <div
        ref={log}
        className={`messenger ${type}`}
        role="log"
        aria-label={CHANNEL_NAMES[type]}
        tabIndex={0}
        lang={language}
      >
        {sent.map((one, index) =>
          'own' in one ? (
            <div key={index} className="bubble own">
              {one.own}
            </div>
          ) : type === 'line' ? (
            <LineMessage key={index} message={one.message as LineJson} taps={taps} />
          ) : (
            <WhatsAppMessage key={index} message={one.message as WhatsAppJson} taps={taps} />
          ),
        )}
        {notice?.at === snapshots && <div className="bubble">{notice.text}</div>}
      </div>
      <Composer busy={busy} send={send} />
      {page?.at === snapshots && !busy && (
        <LinkPage
          asking={page.asking}
          language={language}
          actions={actions}
          onClose={() => setPage(undefined)}
        />
      )}
    </>
  );
}
