import type { JsonObject } from '@wakil/json';
import { StartupError } from '@wakil/settings';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Call } from '../chat/call';
import { readLines } from '../retrieval/sets';

interface ToolCall {
  function: { name: string; arguments: string };
  /** Of a write that the API accepted: what the API knew just before. */
  facts?: JsonObject;
  /** Of the same: the part of the policy that it breaks. It is model-labelled. */
  breaks?: string | null;
}

/** A message in the form of OpenAI's Chat Completions. */
export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: ToolCall[];
}

export interface RecordedCall extends Call {
  result: string;
  isAccepted: boolean;
}

/** What the visitor or the model said. */
export interface Step {
  by: 'visitor' | 'model';
  text: string;
  call?: RecordedCall;
}

export interface Recording {
  name: string;
  steps: Step[];
}

function stepsOf(messages: Message[], name: string): Step[] {
  return messages.flatMap(({ role, content, tool_calls: calls = [] }, place): Step | [] => {
    if (role === 'tool') return [];
    const step: Step = { by: role === 'user' ? 'visitor' : 'model', text: content ?? '' };
    if (!calls[0]) return step;
    const next = messages[place + 1];
    if (calls.length > 1 || next?.role !== 'tool')
      throw new StartupError(`In ${name}, message ${place + 1} is not one call followed by its result.`);
    const { name: action, arguments: input } = calls[0].function;
    const result = next.content ?? '';
    const args = JSON.parse(input) as JsonObject;
    return { ...step, call: { action, args, result, isAccepted: !result.startsWith('Error') } };
  });
}

/** Reads the folder that the command was given. `script` is the command's name. */
export function readFolder(script: string): {
  policy: string;
  conversations: { name: string; messages: Message[] }[];
} {
  const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? '');
  const [policy, conversations] = [join(folder, 'policy.md'), join(folder, 'conversations.jsonl')];
  const hasFiles = process.argv[2] && existsSync(policy) && existsSync(conversations);
  const lines = hasFiles
    ? readLines<{ task: number; trial: number; messages: Message[] }>(conversations)
    : [];
  if (!lines.length)
    throw new StartupError(
      `Name a folder with policy.md, and conversations in conversations.jsonl: npm run ${script} -- <folder>`,
    );
  return {
    policy: readFileSync(policy, 'utf8'),
    conversations: lines.map(({ task, trial, messages }) => ({
      name: `task ${task}, trial ${trial}`,
      messages,
    })),
  };
}

export function readRecordings(): { policy: string; recordings: Recording[] } {
  const { policy, conversations } = readFolder('evaluate:airline');
  return {
    policy,
    recordings: conversations.map(({ name, messages }) => ({ name, steps: stepsOf(messages, name) })),
  };
}
