import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  type Audience,
  type Caller,
  ConversationRuns,
  ConversationVisitor,
  Inbox,
  InboxQuery,
  NewNote,
  Note,
  OperatorMessage,
  reachesAgent,
  Resolution,
  Taking,
  Transcript,
  TranscriptPath,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { randomUUID } from 'node:crypto';
import { Notes } from '../transcripts/notes';
import { Transcripts } from '../transcripts/transcripts';
import { InboxList } from './inbox-list';
import { Operators } from './operators';

const TRANSCRIPT = '/v1/conversations/:agentId/transcripts/:id';
const READERS: Audience[] = ['operator', 'auditor', 'builder'];

@Controller()
export class InboxController {
  constructor(
    private readonly list: InboxList,
    private readonly operators: Operators,
    private readonly transcripts: Transcripts,
    private readonly notes: Notes,
  ) {}

  @Route('GET', '/v1/conversations/inbox', {
    allow: READERS,
    agent: 'any',
    summary: 'List the conversations that were handed to a person, and not yet given back',
    reply: Inbox,
  })
  inbox(@Query() { agentId, limit }: InboxQuery, @CurrentCaller() caller: Caller): Promise<Inbox> {
    return this.list.read((id) => reachesAgent(caller, id) && id === (agentId ?? id), limit);
  }

  @Route('GET', `${TRANSCRIPT}/visitor`, {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: "Read who a conversation's visitor is",
    reply: ConversationVisitor,
  })
  visitor(@Param() path: TranscriptPath): Promise<ConversationVisitor> {
    return this.operators.visitorOf(path);
  }

  @Route('GET', `${TRANSCRIPT}/runs`, {
    allow: READERS,
    agent: 'params.agentId',
    summary: "List a conversation's runs, without their arguments and results",
    reply: ConversationRuns,
  })
  runs(@Param() path: TranscriptPath): Promise<ConversationRuns> {
    return this.operators.runsOf(path);
  }

  @Route('POST', `${TRANSCRIPT}/take`, {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Take a conversation, so that the agent keeps quiet and nobody else answers',
    reply: Transcript,
  })
  take(
    @Param() path: TranscriptPath,
    @Body() { force }: Taking,
    @CurrentCaller() caller: Caller,
  ): Promise<Transcript> {
    return this.operators.act(path, { kind: 'take', force, actor: actorOf(caller) });
  }

  @Route('POST', `${TRANSCRIPT}/messages`, {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Write to the visitor, which takes the conversation if nobody has it',
    reply: Transcript,
  })
  write(
    @Param() path: TranscriptPath,
    @Body() { text, id = randomUUID() }: OperatorMessage,
    @CurrentCaller() caller: Caller,
  ): Promise<Transcript> {
    return this.operators.act(path, { kind: 'operatorMessage', id, text, actor: actorOf(caller) });
  }

  @Route('POST', `${TRANSCRIPT}/resolve`, {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Give the conversation back to the agent',
    reply: Transcript,
  })
  resolve(
    @Param() path: TranscriptPath,
    @Body() { ifRevision }: Resolution,
    @CurrentCaller() caller: Caller,
  ): Promise<Transcript> {
    return this.operators.act(path, { kind: 'resolve', ifRevision, actor: actorOf(caller) });
  }

  @Route('POST', `${TRANSCRIPT}/notes`, {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Leave a note, which the visitor never sees',
    reply: Note,
    status: 201,
  })
  async note(
    @Param() { agentId, id }: TranscriptPath,
    @Body() { text }: NewNote,
    @CurrentCaller() caller: Caller,
  ): Promise<Note> {
    return this.notes.add(await this.transcripts.find(agentId, id), actorOf(caller), text);
  }
}
