import type { Teardown } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { publishBoth } from '../chat/agents';
import { type Call, valuesNamed } from '../chat/call';
import { startMockApi } from '../chat/mock-api';
import { newVisitor } from '../chat/visitor';
import { NO_MODEL, startServer } from '../retrieval/server';
import { type ModelReply, type RelaySettings, startRelay } from './model-relay';
import type { Observed } from './score';
import { ACTIONS, ID_NAMES, SHOP, shopResult } from './shop';

const MODEL_TIMEOUT_MS = '300000';

/** Publishes the shop on a new Wakil, and returns the way to put one request to it in a new session. */
export async function startTrial(
  model: RelaySettings,
  teardown: Teardown,
): Promise<(agentId: string, text: string) => Promise<Observed>> {
  const replies: ModelReply[] = [];
  const received: Call[] = [];
  const found: string[] = [];
  const relay = await startRelay(model, (reply) => replies.push(reply), teardown);
  const api = await startMockApi(
    ACTIONS,
    (call) => {
      const result = shopResult(call);
      received.push(call);
      if (call.action === 'search_products' && result) found.push(...valuesNamed(ID_NAMES, result));
      const body = JSON.stringify(result ?? { error: 'Not found' });
      return { status: result ? 200 : 404, type: 'application/json', body };
    },
    teardown,
  );
  const env = {
    WAKIL_MODEL_URL: relay,
    WAKIL_MODEL_TIMEOUT_MS: MODEL_TIMEOUT_MS,
    WAKIL_PRIVATE_ORIGINS: api.origin,
  };
  const server = await startServer({ ...NO_MODEL, ...env }, teardown);
  await publishBoth(server, { ...SHOP, model: { temperature: 0 }, actions: api.actions }, ID_NAMES);

  return async (agentId, text) => {
    const say = await newVisitor(server, agentId);
    await say(text);
    const own = replies.splice(0);
    const last = own.at(-1);
    if (!last || last.failure)
      throw new StartupError(`The model gave no reply to "${text}": ${last?.failure ?? server.output()}`);
    return {
      made: own.flatMap(({ calls }) => calls),
      received: received.splice(0),
      found: found.splice(0),
      answer: last.text,
    };
  };
}
