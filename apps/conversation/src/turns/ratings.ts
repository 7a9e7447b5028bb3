import { Injectable } from '@nestjs/common';
import { faultAt, Problem, type Rating } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { HIDDEN } from '@wakil/placeholders';
import type { Participant } from '../participants/participant';
import { replaceSecrets } from '../secrets/recognise';
import { ConversationStore } from '../storage/conversation-store';
import { RatingStore } from '../storage/rating-store';
import { threadKeyOf } from '../storage/thread-key';
import { SHOWN_MESSAGES } from './shown-state';

/** A visitor can rate any answer that they are shown. It is no turn, so the flow stays where it is. */
@Injectable()
export class Ratings {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly store: RatingStore,
    private readonly visitorLimits: VisitorLimits,
  ) {}

  async give(
    participant: Participant,
    threadId: string,
    { messageId, verdict, remark }: Rating,
  ): Promise<void> {
    await this.visitorLimits.admitInput(participant.caller, remark);
    const conversation = participant.view.isLocked
      ? undefined
      : await this.conversations.find(threadKeyOf(participant, threadId));
    const shown = conversation ? await this.conversations.messages(conversation.id, SHOWN_MESSAGES) : [];
    const isAnswer = shown.some(
      (one) => one.id === messageId && one.kind === 'text' && one.from !== 'visitor',
    );
    if (!conversation || !isAnswer)
      throw Problem.of('not_found', [faultAt('messageId', because('conversation.no_such_answer'))]);
    const screened = remark && replaceSecrets(remark.trim(), () => HIDDEN);
    await this.store.save(conversation, { messageId, verdict, remark: screened });
  }
}
