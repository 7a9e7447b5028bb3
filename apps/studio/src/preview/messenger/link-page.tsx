import { Modal, Stack, Text } from '@mantine/core';
import type { ChatMessage, Language } from '@wakil/contracts';
import type { ChatActions } from '@wakil/widget';
import { ChatBox } from '../../chat/chat-box';
import { phrases } from '../../language/language';

interface Props {
  /** The card with the form, or the question that asks for a secret. */
  asking: ChatMessage;
  language: Language;
  actions: ChatActions;
  onClose: () => void;
}

/** Stands in for the page behind a link, with the widget's own form. */
export function LinkPage({ asking, language, actions: { send, ...forCards }, onClose }: Props) {
  const isCard = asking.role === 'activity';
  return (
    <Modal opened title={phrases.channels.linkPage} onClose={onClose}>
      <Stack h={440}>
        <Text c="dimmed">{phrases.channels.linkPageHint}</Text>
        <ChatBox
          framed
          messages={[asking]}
          language={language}
          expectsSecret={!isCard}
          actions={isCard ? forCards : { send }}
        />
      </Stack>
    </Modal>
  );
}
