// Stands between Wakil and the real model, to see what the model calls, and to ask it each thing only once.
import type { Teardown } from '@wakil/cluster';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { request } from 'undici';
import type { Call } from '../chat/call';
import { eventsOf } from '../chat/event-stream';
import { type Answer, listen } from '../chat/listen';

interface Chunk {
  choices?: {
    delta?: {
      content?: string;
      tool_calls?: { index: number; function?: { name?: string; arguments?: string } }[];
    };
  }[];
}

export interface ModelReply {
  text: string;
  calls: Call[];
  /** Why the model's server gave no reply, if it gave none. */
  failure?: string;
}

function argsOf(input: string): Call['args'] {
  try {
    const args = JSON.parse(input) as Json;
    return isJsonObject(args) ? args : {};
  } catch {
    return {};
  }
}

function replyOf({ status, body }: Answer): ModelReply {
  if (status !== 200) return { text: '', calls: [], failure: `${status} ${body}` };
  const deltas = eventsOf<Chunk>(body).flatMap(({ choices }) => choices?.[0]?.delta ?? []);
  const calls: { action: string; input: string }[] = [];
  for (const { index, function: part } of deltas.flatMap((delta) => delta.tool_calls ?? [])) {
    const call = (calls[index] ??= { action: '', input: '' });
    call.action += part?.name ?? '';
    call.input += part?.arguments ?? '';
  }
  return {
    text: deltas.map(({ content }) => content ?? '').join(''),
    calls: calls.map(({ action, input }) => ({ action, args: argsOf(input) })),
  };
}

async function askModel(modelUrl: string, body: string): Promise<Answer> {
  const key = process.env.WAKIL_MODEL_KEY;
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  try {
    const url = `${modelUrl.replace(/\/$/, '')}/chat/completions`;
    const reply = await request(url, { method: 'POST', headers, body });
    return { status: reply.statusCode, type: 'text/event-stream', body: await reply.body.text() };
  } catch (error) {
    return { status: 502, type: 'text/plain', body: String(error) };
  }
}

export interface RelaySettings {
  url: string;
  maxOutputTokens: number;
  /** Replies are kept here, by a hash of what the model was asked. */
  repliesFolder: string;
}

/** Returns the relay's URL. */
export function startRelay(
  { url, maxOutputTokens, repliesFolder }: RelaySettings,
  onReply: (reply: ModelReply) => void,
  teardown: Teardown,
): Promise<string> {
  return listen(async (_url, body) => {
    const asked = JSON.parse(body) as JsonObject;
    const key = JSON.stringify([
      asked.model,
      asked.messages,
      asked.tools,
      asked.tool_choice,
      maxOutputTokens,
    ]);
    const file = join(repliesFolder, createHash('sha256').update(key).digest('hex'));
    const answer = existsSync(file)
      ? { status: 200, type: 'text/event-stream', body: readFileSync(file, 'utf8') }
      : await askModel(url, JSON.stringify({ ...asked, max_tokens: maxOutputTokens }));
    if (answer.status === 200) writeFileSync(file, answer.body);
    onReply(replyOf(answer));
    return answer;
  }, teardown);
}
