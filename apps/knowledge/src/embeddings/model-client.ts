import { operatorAgent } from '@wakil/http-call';
import type { EmbeddingsSettings, Network } from '@wakil/settings';
import { request } from 'undici';

export type Vector = number[];

/** The model is not working. The message holds nothing that was sent, and nothing that came back. */
export class ModelFailure extends Error {}

/** A failure that one of the texts may be to blame for. */
export class ModelRefusal extends ModelFailure {}

/** Local servers answer 500 to a text that is too long for them. */
const REFUSALS = [400, 413, 422, 500];

const isVector = (value: unknown): value is Vector =>
  Array.isArray(value) && value.every(Number.isFinite) && value.some(Boolean);

function vectorsIn(reply: unknown, count: number): Vector[] {
  const { data } = Object(reply) as { data?: unknown };
  const items = (Array.isArray(data) ? data : []) as ({ index?: number; embedding?: unknown } | null)[];
  const byIndex = new Map(items.map((item, place) => [item?.index ?? place, item?.embedding]));
  const vectors = Array.from({ length: count }, (_, index) => byIndex.get(index));
  if (items.length === count && vectors.every(isVector)) return vectors;
  throw new ModelFailure('its reply does not hold one vector for each text');
}

/** Calls an OpenAI-compatible model. */
export async function embed(
  { endpoint, model, key }: EmbeddingsSettings,
  network: Network,
  texts: string[],
  timeoutMs: number,
  stopping?: AbortSignal,
): Promise<Vector[]> {
  const controller = new AbortController();
  const abort = () => controller.abort(new ModelFailure(`it did not answer within ${timeoutMs} ms`));
  const timer = setTimeout(abort, timeoutMs);
  stopping?.addEventListener('abort', abort);
  try {
    stopping?.throwIfAborted();
    const { statusCode, body } = await request(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: key && `Bearer ${key}` },
      body: JSON.stringify({ model, input: texts.map((text) => text.replace(/\p{Surrogate}|\0/gu, ' ')) }),
      signal: controller.signal,
      dispatcher: operatorAgent(network),
    });
    if (statusCode === 200) return vectorsIn(await body.json(), texts.length);
    await body.dump();
    throw new (REFUSALS.includes(statusCode) ? ModelRefusal : ModelFailure)(
      `it answered ${statusCode}; check WAKIL_EMBEDDINGS_URL, _MODEL and _KEY`,
    );
  } catch (error) {
    if (error instanceof ModelFailure) throw error;
    const { code, name } = error as NodeJS.ErrnoException;
    throw new ModelFailure(`the call to WAKIL_EMBEDDINGS_URL failed (${code ?? name})`);
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener('abort', abort);
  }
}
