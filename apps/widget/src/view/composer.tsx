/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon';
import type { Words } from './words';

// Safari sends the Enter that ends a composition after `compositionend`, and only its keyCode tells.
// eslint-disable-next-line @typescript-eslint/no-deprecated
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

export function Composer({ send, words }: { send: (text: string) => Promise<boolean>; words: Words }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    const area = field.current;
    if (!area) return;
    area.style.height = '';
    if (text) area.style.height = `${area.scrollHeight}px`;
  }, [text]);

  function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    void send(text.trim()).then((isTaken) => {
      if (!isTaken) setText((since) => (since ? `${text}\n${since}` : text));
    });
  }

  return (
    <form class="composer" onSubmit={submit}>
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        value={text}
        enterkeyhint="send"
        aria-label={words.message}
        placeholder={words.placeholder}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) submit(event);
        }}
      />
      <button aria-label={words.send} aria-disabled={!text.trim()}>
        <Icon name="send" />
      </button>
    </form>
  );
}
