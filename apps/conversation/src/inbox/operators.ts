import { Injectable } from '@nestjs/common';
import type { ConversationRuns, ConversationVisitor, Transcript, TranscriptPath } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Settings } from '@wakil/settings';
import { Changes } from '../changes/changes';
import type { OperatorInput } from '../current-turn/input';
import { Participants } from '../participants/participants';
import { Transcripts } from '../transcripts/transcripts';
import { checkText } from '../turns/check-message';
import { Turns } from '../turns/turns';

/** What an operator does with one conversation, and what they may know of its visitor. */
@Injectable()
export class Operators {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly participants: Participants,
    private readonly transport: Transport,
    private readonly settings: Settings,
  ) {}

  /** Gives the transcript as it is afterwards, with whatever the flow has said. */
  async act({ agentId, id }: TranscriptPath, given: OperatorInput): Promise<Transcript> {
    const input =
      given.kind === 'operatorMessage'
        ? { ...given, text: checkText(given.text, this.settings.limits.messageLength) }
        : given;
    await this.transcripts.find(agentId, id);
    await this.turns.takeUnprompted(id, input);
    this.changes.lookNow();
    return this.transcripts.read(agentId, id);
  }

  async visitorOf({ agentId, id }: TranscriptPath): Promise<ConversationVisitor> {
    const conversation = await this.transcripts.find(agentId, id);
    const found = await this.participants.of(conversation);
    const hasNewerChat = await this.transcripts.hasNewer(conversation);
    const { loggedIn = false, isLocked = false, visible: context = {} } = found?.participant.view ?? {};
    return { hasLeft: !found, isLocked, hasNewerChat, loggedIn, account: found?.account, context };
  }

  async runsOf({ agentId, id }: TranscriptPath): Promise<ConversationRuns> {
    await this.transcripts.find(agentId, id);
    return { items: await this.transport.ask('audit.runs', { agentId, conversationId: id }) };
  }
}
