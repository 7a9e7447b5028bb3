// How much of a model's context a part of a prompt takes. Each model counts in its own way, so this errs high.
import { stringifyJson } from '@wakil/json';
import type { PromptMessage, Tool } from './prompt';

/** For the marks that a provider puts around a message or a tool. */
const FRAME_TOKENS = 12;

/** Many models spend a token on each digit, and one on each byte or two of Japanese. */
export function tokensIn(text: string): number {
  let tokens = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 127) tokens += 2;
    else if ((code >= 97 && code <= 122) || code === 32) tokens += 0.27;
    else tokens += code >= 48 && code <= 57 ? 1 : 0.7;
  }
  return Math.ceil(tokens) + FRAME_TOKENS;
}

export const tokensOfMessage = (said: PromptMessage): number =>
  tokensIn(said.role === 'assistant' ? JSON.stringify(said) : said.text);

const counted = new WeakMap<Tool, number>();

export function tokensOfTool(tool: Tool): number {
  const tokens = counted.get(tool) ?? tokensIn(stringifyJson(tool));
  counted.set(tool, tokens);
  return tokens;
}

export const sumOf = <Part>(parts: Part[], tokensOf: (part: Part) => number): number =>
  parts.reduce((sum, part) => sum + tokensOf(part), 0);
