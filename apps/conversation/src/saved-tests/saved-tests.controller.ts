import { Controller, Param } from '@nestjs/common';
import { Problem, TestFile, TranscriptPath } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Replica, Route } from '@wakil/service';
import { Participants } from '../participants/participants';
import { ConversationStore } from '../storage/conversation-store';
import { Transcripts } from '../transcripts/transcripts';
import { testOf } from './test-of';

/** Reading a hundred runs' records takes longer than most questions. */
const DEADLINE_MS = 30_000;

@Controller()
export class SavedTestsController {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly store: ConversationStore,
    private readonly participants: Participants,
    private readonly replica: Replica,
    private readonly transport: Transport,
  ) {}

  @Route('GET', '/v1/conversations/:agentId/transcripts/:id/test', {
    allow: ['builder'],
    agent: 'params.agentId',
    summary: 'Make a conversation test of a transcript, without its personal data',
    reply: TestFile,
  })
  async read(@Param() { agentId, id }: TranscriptPath): Promise<TestFile> {
    const conversation = await this.transcripts.find(agentId, id);
    const { agentVersion } = conversation;
    const agent = agentVersion
      ? (await this.replica.version(agentId, agentVersion)).agent
      : await this.transport.ask('config.draft', { agentId });
    const visitor = await this.participants.of(conversation);
    const test = testOf({
      agent,
      messages: await this.store.messages(id),
      runs: await this.transport.ask('audit.runRecords', { agentId, conversationId: id }, DEADLINE_MS),
      known: [visitor?.account ?? null, visitor?.participant.view.visible ?? null],
      isLoggedIn: !!visitor?.participant.view.loggedIn,
    });
    if (!test.steps.length) throw new Problem('conflict', because('conversation.nothing_to_test'));
    return { agent: agentId, conversations: [test] };
  }
}
