import { useUpstream } from './upstream';

/** Words of one meaning share a dimension. */
const MEANINGS = [/kettle|boil/, /umbrella|rain/, /lamp|dark/, /wok|fry/];

/** Plays an embeddings model, at an origin that is not among WAKIL_PRIVATE_ORIGINS. */
export function useScriptedModel() {
  const server = useUpstream(1);
  const model = {
    url: `${server.origin}/v1`,
    mood: 'working' as 'working' | 'failing' | 'silent' | 'garbled' | 'longer',
    /** The texts of records that it has given vectors for. */
    passages: [] as string[],
    requests: () => server.requests('/v1'),
  };
  server.on('/v1/embeddings', ({ body }, response) => {
    const { model: name, input } = JSON.parse(body);
    if (model.mood === 'failing') return response.writeHead(500).end();
    if (model.mood === 'silent') return undefined;
    if (model.mood === 'garbled') return { data: [{ embedding: ['NaN'] }] };
    if (input.some((text) => text.includes('Unreadable'))) return response.writeHead(400).end();
    model.passages.push(...input.filter((text) => text.startsWith('passage: ')));
    const data = input.map((text, index) => {
      const embedding = [...MEANINGS.map((words) => Number(words.test(text.toLowerCase()))), 0.01];
      if (model.mood === 'longer') embedding.push(1);
      // Longer than pgvector indexes, and with every meaning in another place.
      return {
        index,
        embedding: name === 'large' ? [...embedding.reverse(), ...Array(3000).fill(0)] : embedding,
      };
    });
    return { data: data.reverse() };
  });
  return model;
}
