/** @jsxImportSource preact */
import type { WidgetPhrases } from '@wakil/phrases/browser';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatView } from './chat-view';
import { Icon } from './icon';

// Safari sends the Enter that ends a composition after `compositionend`, and only its keyCode tells.
// eslint-disable-next-line @typescript-eslint/no-deprecated
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Finds the field, which is a text area or a password's. */
export const FIELD = '.composer > :first-child';

interface Props extends Pick<ChatView, 'expectsSecret' | 'visitor'> {
  restored?: string;
  keep?: (text: string) => void;
  send: (text: string) => Promise<boolean>;
  phrases: WidgetPhrases;
}

export function Composer({ send, keep, restored, phrases, expectsSecret, visitor }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const field = () => form.current?.firstElementChild as HTMLElement | undefined;
  const [draft, setDraft] = useState({ text: '', visitor, expectsSecret });
  // A draft is its visitor's alone, and a secret never comes to stand in the open.
  const textOf = (typed: typeof draft) =>
    typed.visitor === visitor && (expectsSecret || !typed.expectsSecret) ? typed.text : '';
  const text = textOf(draft);
  const setText = (typed: string) => setDraft({ text: typed, visitor, expectsSecret });

  // A new field also has nothing to undo.
  const key = `${visitor} ${!!expectsSecret}`;
  const hadFocus = field()?.matches(':focus');
  useLayoutEffect(() => {
    setText(text);
    if (hadFocus) field()?.focus({ preventScroll: true });
  }, [key]);
  useLayoutEffect(() => {
    if (restored && !text) setText(restored);
  }, [restored]);
  useLayoutEffect(() => keep?.(text), [text, key]);
  useLayoutEffect(() => {
    const area = field();
    if (!area || expectsSecret) return;
    area.style.height = '';
    if (text) area.style.height = `${area.scrollHeight}px`;
  }, [text, key]);

  function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    void send(text.trim()).then((isTaken) => {
      if (isTaken) return;
      setDraft((since) =>
        since.visitor === visitor
          ? { text: since.text ? `${text}\n${since.text}` : text, visitor, expectsSecret }
          : since,
      );
    });
  }

  const shared = {
    value: text,
    enterkeyhint: 'send' as const,
    'aria-label': phrases.message,
    placeholder: phrases.placeholder,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setText(currentTarget.value),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) submit(event);
    },
  };
  return (
    <form ref={form} class="composer" onSubmit={submit}>
      {expectsSecret ? (
        <input key={key} {...shared} type="password" autocomplete="off" />
      ) : (
        <textarea key={key} {...shared} rows={1} dir="auto" />
      )}
      <button aria-label={phrases.send} aria-disabled={!text.trim()}>
        <Icon name="send" />
      </button>
    </form>
  );
}
