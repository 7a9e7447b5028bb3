import { Box, Button, Group, Text, useComputedColorScheme } from '@mantine/core';
import { type ChatView, mountChat } from '@wakil/widget';
import { useEffect, useRef } from 'react';
import { phrases } from '../language/language';
import { allowPictures, withAllowedPictures } from './pictures';

const FRAME = {
  border: '1px solid var(--line)',
  borderRadius: 'var(--mantine-radius-md)',
  overflow: 'hidden',
};

/** Only the visitor can answer a card or a choice. */
const READ_ONLY = new CSSStyleSheet();
READ_ONLY.replaceSync(`
  .card .buttons, form.card > :not(.card-head), form.card .card-head small, .card.item button { display: none }
  .choices button { opacity: 0.6; pointer-events: none }`);

/** A conversation, drawn by the widget's own code, so that it looks as it does to a visitor. */
export function ChatBox({
  framed,
  readOnly,
  actions = {},
  ...view
}: Omit<ChatView, 'actions'> & { actions?: ChatView['actions']; framed?: boolean; readOnly?: boolean }) {
  const host = useRef<HTMLDivElement>(null);
  const draw = useRef<ReturnType<typeof mountChat>>(undefined);
  const theme = useComputedColorScheme();
  useEffect(() => {
    draw.current = mountChat(host.current as HTMLDivElement);
    if (readOnly) host.current?.shadowRoot?.adoptedStyleSheets.push(READ_ONLY);
    return () => draw.current?.();
  }, [readOnly]);
  const { shown, withheld } = withAllowedPictures(view.messages);
  useEffect(() => draw.current?.({ ...view, messages: shown, actions, theme }));
  function reload() {
    allowPictures(withheld);
    location.reload();
  }
  return (
    <>
      {withheld.length > 0 && (
        <Group gap="xs" px="sm" py={4} wrap="nowrap">
          <Text size="xs" c="dimmed" flex={1} className="wraps">
            {phrases.pictures.withheld(withheld.join(', '))}
          </Text>
          <Button size="compact-xs" variant="light" onClick={reload}>
            {phrases.pictures.reload}
          </Button>
        </Group>
      )}
      <Box ref={host} flex={1} mih={0} style={framed ? FRAME : undefined} />
    </>
  );
}
