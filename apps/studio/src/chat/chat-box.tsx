import { Box, useComputedColorScheme } from '@mantine/core';
import { type ChatView, mountChat } from '@wakil/widget';
import { useEffect, useRef } from 'react';

const FRAME = {
  border: '1px solid var(--line)',
  borderRadius: 'var(--mantine-radius-md)',
  overflow: 'hidden',
};

/** A conversation, drawn by the widget's own code, so that it looks as it does to a visitor. */
export function ChatBox({
  framed,
  actions = {},
  ...view
}: Omit<ChatView, 'actions'> & { actions?: ChatView['actions']; framed?: boolean }) {
  const host = useRef<HTMLDivElement>(null);
  const draw = useRef<ReturnType<typeof mountChat>>(undefined);
  const theme = useComputedColorScheme();
  useEffect(() => {
    draw.current = mountChat(host.current as HTMLDivElement);
    return () => draw.current?.();
  }, []);
  useEffect(() => draw.current?.({ ...view, actions, theme }));
  return <Box ref={host} flex={1} mih={0} style={framed ? FRAME : undefined} />;
}
