import { Controller, Param } from '@nestjs/common';
import { AgentPath, type Audience, Transcript, TranscriptPath, Usage } from '@wakil/contracts';
import { Replica, Route } from '@wakil/service';
import { TokenUsage } from '../models/token-usage';
import { Transcripts } from './transcripts';

const allow: Audience[] = ['auditor', 'builder'];
const USAGE_DAYS = 90;

@Controller()
export class TranscriptsController {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly tokens: TokenUsage,
    private readonly replica: Replica,
  ) {}

  @Route('GET', '/v1/conversations/:agentId/transcripts/:id', {
    allow: [...allow, 'operator'],
    agent: 'params.agentId',
    summary: 'Read a transcript',
    reply: Transcript,
  })
  read(@Param() { agentId, id }: TranscriptPath): Promise<Transcript> {
    return this.transcripts.read(agentId, id);
  }

  @Route('GET', '/v1/conversations/:agentId/usage', {
    allow,
    agent: 'params.agentId',
    summary: "Read an agent's tokens by day",
    reply: Usage,
  })
  async usage(@Param() { agentId }: AgentPath): Promise<Usage> {
    const dailyTokens = this.tokens.capOf(this.replica.find(agentId)?.agent.model);
    return { dailyTokens, days: await this.tokens.days(agentId, USAGE_DAYS) };
  }
}
