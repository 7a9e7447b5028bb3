import { Injectable } from '@nestjs/common';
import { toFailure } from '@wakil/contracts';
import type { ModelError } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import type { Turn } from '../current-turn/turn';
import { allowedLinks } from '../links/allowed-links';
import { LinkFilter } from '../links/link-filter';
import { noticeIn } from '../messages/notices';
import { Models } from '../models/models';
import { wholeReason } from '../models/whole-reason';
import type { ModelFailure, Prompt, Reply } from '../prompts/prompt';

const NOTHING_SAID: ModelFailure = toFailure('model_failed', because('model.no_text'));

/** The cause goes to the log and the preview, which only staff read. `answeredBy` is the model that stepped in. */
function report(turn: Turn, failure: ModelFailure, model?: string, answeredBy?: string): void {
  const whole = wholeReason(failure);
  turn.debug({ kind: 'error', error: toFailure(failure.code, whole) });
  turn.log('model_failed', { errorCode: failure.code, model, answeredBy }, whole);
}

/** A turn's way to its agent's model. */
@Injectable()
export class ModelCalls {
  constructor(private readonly models: Models) {}

  isSet({ agent }: Turn): boolean {
    return this.models.isSet(agent);
  }

  /** Links that are not allowed are taken out of the reply, and its tokens are counted for the turn. With no `onText`, it is not for the visitor. */
  async ask(turn: Turn, prompt: Prompt, onText: ((piece: string) => void) | undefined): Promise<Reply> {
    const started = performance.now();
    const { agent, conversation, usage } = turn;
    const newFilter = () =>
      new LinkFilter(allowedLinks(turn, prompt.said), noticeIn(agent.language, 'linkRemoved'));
    const filter = newFilter();
    let text = '';
    const show = (piece: string) => {
      text += piece;
      if (piece) onText?.(piece);
    };
    const reply = await this.models.ask(conversation.agentId, agent, prompt, (piece) =>
      show(filter.add(piece)),
    );
    show(filter.end());
    if (reply.showedReasoning) {
      const again = newFilter();
      text = again.add(reply.text) + again.end();
      if (onText) turn.messages.rewriteText(text);
    }
    // The visitor has already seen this much, and must not take "The fee is 1,2" for the whole answer.
    if (reply.failure && text.trim()) onText?.(`… ${noticeIn(agent.language, 'cutOff')}`);

    const { model, inputTokens, outputTokens, failure, passedOver } = reply;
    usage.model ||= model;
    usage.inputTokens += inputTokens;
    usage.outputTokens += outputTokens;
    const durationMs = Math.round(performance.now() - started);
    if (model) turn.debug({ kind: 'model', model, inputTokens, outputTokens, durationMs });
    if (passedOver) report(turn, passedOver.failure, passedOver.model || undefined, model || undefined);
    if (failure) report(turn, failure, model || undefined);
    return { ...reply, text };
  }

  /** What is wrong with a reply that should be the model's last word, if anything, as a visitor may read it. */
  errorOf(turn: Turn, { text, failure }: Reply): ModelError | undefined {
    if (!failure && text.trim()) return undefined;
    if (!failure) report(turn, NOTHING_SAID, turn.usage.model);
    const { code } = failure ?? NOTHING_SAID;
    const needsSetUp = code === 'model_not_set' || code === 'model_cannot_call_tools';
    return { code, message: noticeIn(turn.agent.language, 'noReply'), needsSetUp };
  }
}
