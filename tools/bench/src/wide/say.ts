import assert from 'node:assert/strict';

/** Takes a turn, which must show the expected text. */
export async function say(url: string, token: string, content: string, expected: string): Promise<void> {
  const reply = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ threadId: 'bench', messages: [{ role: 'user', content }] }),
  });
  const stream = await reply.text();
  assert(stream.includes(expected), stream.slice(0, 2000));
}
