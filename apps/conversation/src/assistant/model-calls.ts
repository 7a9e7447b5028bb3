import { Injectable } from '@nestjs/common';
import { toFailure } from '@wakil/contracts';
import type { ModelError } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import type { Turn } from '../current-turn/turn';
import { allowedLinks } from '../links/allowed-links';
import { LinkFilter } from '../links/link-filter';
import { noticeIn } from '../messages/notices';
import { Models } from '../models/models';
import type { ModelFailure, Prompt, Reply } from '../prompts/prompt';

const NOTHING_SAID: ModelFailure = toFailure('model_failed', because('model.no_text'));

/** What is wrong with a reply that should be the model's last word, if anything. */
export function errorOf({ text, failure }: Reply): ModelError | undefined {
  if (!failure && text.trim()) return undefined;
  const { code, message } = failure ?? NOTHING_SAID;
  return { code, message, needsSetUp: code === 'model_not_set' || code === 'model_cannot_call_tools' };
}

/** A turn's way to its agent's model. */
@Injectable()
export class ModelCalls {
  constructor(private readonly models: Models) {}

  /** Links that are not allowed are taken out of the reply, and its tokens are counted for the turn. */
  async ask(turn: Turn, prompt: Prompt, onText: (piece: string) => void): Promise<Reply> {
    const started = performance.now();
    const { agent, conversation, usage } = turn;
    const filter = new LinkFilter(allowedLinks(turn, prompt.said), noticeIn(agent.language, 'linkRemoved'));
    let text = '';
    const show = (piece: string) => {
      text += piece;
      if (piece) onText(piece);
    };
    const reply = await this.models.ask(conversation.agentId, agent, prompt, (piece) =>
      show(filter.add(piece)),
    );
    show(filter.end());

    const { model, inputTokens, outputTokens, failure } = reply;
    usage.model ||= model;
    usage.inputTokens += inputTokens;
    usage.outputTokens += outputTokens;
    const durationMs = Math.round(performance.now() - started);
    if (model) turn.debug({ kind: 'model', model, inputTokens, outputTokens, durationMs });
    if (failure) {
      const message = [failure.message, failure.detail].filter(Boolean).join(' ');
      turn.debug({ kind: 'error', error: { code: failure.code, message } });
    }
    return { ...reply, text };
  }
}
