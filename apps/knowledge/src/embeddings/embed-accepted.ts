import { ModelRefusal, type Vector } from './model-client';

type Embed = (texts: string[]) => Promise<Vector[]>;

/** Any model that works takes it. */
const CONTROL = 'hello';

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ModelRefusal)) throw error;
}

/** A vector for each text, but for one that the model refuses twice while it takes another in between. */
export async function embedAccepted(embed: Embed, texts: string[]): Promise<(Vector | undefined)[]> {
  const together = await embed(texts).catch(unlessRefused);
  if (together) return together;
  await embed([CONTROL]);
  if (texts.length === 1) return (await embed(texts).catch(unlessRefused)) ?? [undefined];
  const half = Math.ceil(texts.length / 2);
  return [
    ...(await embedAccepted(embed, texts.slice(0, half))),
    ...(await embedAccepted(embed, texts.slice(half))),
  ];
}
