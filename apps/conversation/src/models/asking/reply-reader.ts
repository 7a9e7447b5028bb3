import type {
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  SharedV3ProviderMetadata,
} from '@ai-sdk/provider';
import type { Reasoning, Thought, Tokens, ToolCall } from '../../prompts/prompt';
import type { ThinkTags } from './think-tags';

/** Gathers the parts of a stream. Only text reaches `tags`, and through them the visitor. */
export class ReplyReader {
  readonly calls: ToolCall[] = [];
  readonly tokens: Tokens = { inputTokens: 0, outputTokens: 0 };
  /** All that the model wrote: reasoning, text and calls. */
  characters = 0;
  /** Absent if the stream ended before the model did. */
  finish?: LanguageModelV3FinishReason;
  private readonly thoughts = new Map<string, Thought>();
  private readonly ofCalls: (SharedV3ProviderMetadata | null)[] = [];
  private ofText?: SharedV3ProviderMetadata;
  /** The characters of calls that have streamed but are not yet whole. */
  private streamed = 0;

  constructor(private readonly tags: ThinkTags) {}

  take(part: LanguageModelV3StreamPart): void {
    switch (part.type) {
      case 'text-delta':
        this.characters += part.delta.length;
        this.ofText = part.providerMetadata ?? this.ofText;
        this.tags.add(part.delta);
        return;
      case 'text-end':
        this.ofText = part.providerMetadata ?? this.ofText;
        return;
      case 'reasoning-start':
      case 'reasoning-end':
        this.think(part.id, '', part.providerMetadata);
        return;
      case 'reasoning-delta':
        this.think(part.id, part.delta, part.providerMetadata);
        return;
      case 'tool-input-delta':
        this.characters += part.delta.length;
        this.streamed += part.delta.length;
        return;
      case 'tool-call': {
        // Some servers send a call whole, with no deltas.
        const counted = Math.min(this.streamed, part.input.length);
        this.streamed -= counted;
        this.characters += part.toolName.length + part.toolCallId.length + part.input.length - counted;
        this.calls.push({ id: part.toolCallId, name: part.toolName, input: part.input });
        this.ofCalls.push(part.providerMetadata ?? null);
        return;
      }
      case 'finish': {
        const { unified, raw } = part.finishReason;
        this.tokens.inputTokens = part.usage.inputTokens.total ?? 0;
        this.tokens.outputTokens = part.usage.outputTokens.total ?? 0;
        if (raw || (unified !== 'other' && unified !== 'error')) this.finish = part.finishReason;
      }
    }
  }

  reasoningOf(model: string): Reasoning {
    const ofCalls = this.ofCalls.some(Boolean) ? this.ofCalls : undefined;
    return { model, thoughts: [...this.thoughts.values()], ofText: this.ofText, ofCalls };
  }

  private think(id: string, more: string, provider?: SharedV3ProviderMetadata): void {
    const thought = this.thoughts.get(id);
    this.thoughts.set(id, { text: (thought?.text ?? '') + more, provider: provider ?? thought?.provider });
    this.characters += more.length;
    // A server that sends reasoning apart does not also put it in the text.
    this.tags.release();
  }
}
