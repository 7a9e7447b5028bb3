import { Injectable } from '@nestjs/common';
import { type ModelChoice, type ModelTest, toFailure } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { argsSchema } from '@wakil/placeholders';
import { Replica } from '@wakil/service';
import type { ModelFailure, PromptMessage, Reply, Tool } from '../prompts/prompt';
import { Endpoints } from './endpoints/endpoints';
import { Models } from './models';
import { wholeReason } from './whole-reason';

const SYSTEM = 'You chat with a visitor to a shop. Be brief. Use a tool when it fits what the visitor wants.';
const COUNT: PromptMessage = { role: 'user', text: 'Count from one to twenty, in words.' };
const QUESTION: PromptMessage = { role: 'user', text: 'What is the status of my order A1042?' };
const RESULT = '{"status":"completed","result":{"order_id":"A1042","state":"shipped"}}';
const TOOL: Tool = {
  name: 'order_status',
  description: 'Look up the status of an order.',
  schema: argsSchema([{ name: 'order_id', type: 'string', required: true }]),
};

type Ask = (
  said: PromptMessage[],
  tools: Tool[],
  onText?: (piece: string) => void,
) => Promise<Reply & { model: string }>;

const wordsFailure = ({ failure, text }: Reply): ModelFailure | undefined =>
  failure ?? (text.trim() ? undefined : toFailure('model_failed', because('model.no_text')));

/** Undefined if the model calls the tool, and answers after its result. */
async function toolFailure(ask: Ask): Promise<ModelFailure | undefined> {
  const { model: name, text, calls, reasoning, failure } = await ask([QUESTION], [TOOL]);
  if (failure) return failure;
  if (!calls.some((call) => call.name === TOOL.name))
    return toFailure('model_cannot_call_tools', because('model.tool_not_called', { name }));
  const results = calls.map((call) => ({ role: 'tool' as const, call, text: RESULT }));
  return wordsFailure(
    await ask([QUESTION, { role: 'assistant', text, calls, reasoning }, ...results], [TOOL]),
  );
}

/** The Test of a model: one request for words, one for a call, and one with the call's result. */
@Injectable()
export class ModelTests {
  constructor(
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly endpoints: Endpoints,
    private readonly models: Models,
  ) {}

  async run(agentId: string, model: ModelChoice, actor: string): Promise<ModelTest> {
    const { dailyTokens } = await this.transport.ask('config.modelTest', { agentId, model, actor });
    // Its key may have been stored a moment ago.
    await this.replica.follower.refreshProcess();
    const ask: Ask = (said, tools, onText = () => undefined) => {
      const prompt = { system: SYSTEM, situation: '', said, tools, mayCall: !!tools.length };
      return this.models.ask(agentId, { model: { ...model, dailyTokens } }, prompt, onText);
    };

    const started = performance.now();
    let pieces = 0;
    const unanswered = wordsFailure(await ask([COUNT], [], () => pieces++));
    const failure = unanswered ?? (await toolFailure(ask));
    const endpoint = this.endpoints.of(model);
    return {
      success: !unanswered,
      streams: pieces > 1,
      callsTools: !failure,
      ...('code' in endpoint ? {} : { model: endpoint.name, contextTokens: endpoint.size.contextTokens }),
      durationMs: Math.round(performance.now() - started),
      error: failure && toFailure(failure.code, wholeReason(failure)),
    };
  }
}
