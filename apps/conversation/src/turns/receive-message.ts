import { HIDDEN } from '@wakil/placeholders';
import type { VisitorMessage } from '../current-turn/input';
import type { Turn } from '../current-turn/turn';
import type { Notice } from '../messages/notices';
import { channelOf } from '../participants/participant';
import { awaitsSecret } from '../secrets/awaits-secret';
import { screenMessage } from '../secrets/screen-message';
import { masked } from '../secrets/stand-ins';
import { forgetText, noteReceived } from '../state/duplicates';
import { isWithPerson } from '../state/handoff';

/**
 * Puts the message into the transcript without its secrets, and leaves it for the flow to read. The flow gets no
 * `duplicate`, and no `credentials` that were typed beside their form.
 */
export function receiveMessage(turn: Turn, message: VisitorMessage): 'new' | 'duplicate' | 'credentials' {
  if (!noteReceived(turn.state, message)) return 'duplicate';
  const screened = screenMessage(turn, message.text, !!message.isSecret);
  const shown = screened === undefined ? HIDDEN : masked(screened);
  turn.unread = screened;
  turn.typed = {
    ...message,
    position: turn.messages.receive(message.id, shown, isWithPerson(turn.conversation.handoff)),
  };
  if (shown !== message.text) {
    forgetText(turn.state, message);
    turn.messages.hasMasked = true;
  }
  return screened === undefined ? 'credentials' : 'new';
}

/** Where the visitor should have typed them. */
export function noticeOnCredentials(turn: Turn): Notice {
  if (!channelOf(turn.participant)) return 'useForm';
  return awaitsSecret(turn.conversation) ? 'useLink' : 'useLoginLink';
}
