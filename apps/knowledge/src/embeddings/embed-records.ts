import { Logger } from '@nestjs/common';
import type { RecordContent } from '@wakil/contracts';
import type { EmbeddingsSettings, Network } from '@wakil/settings';
import { hash as digest } from 'node:crypto';
import { hasOwnText } from '../records/record-view';
import { embedAccepted } from './embed-accepted';
import { embed } from './model-client';
import { piecesOf } from './pieces';
import { directionOf, sketchOf } from './sketch';
import type { VectorTable } from './vector-table';

/** As many texts as the strictest of the usual servers takes in one call. */
const TEXTS_A_CALL = 32;
const CALL_MS = 60_000;

interface Embedding {
  model: EmbeddingsSettings;
  network: Network;
  table: VectorTable;
  signal: AbortSignal;
}

function* slices<T>(items: T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Gives records their vectors, and one sketch of them all. A text that has one already, as after a change of price, is not sent again. */
export async function embedRecords(
  { model, network, table, signal }: Embedding,
  source: number,
  records: { key: number; content: RecordContent }[],
): Promise<void> {
  const pieces = records.flatMap(({ key, content }) =>
    // Fields are never embedded, so a change of `show` leaves no vector of a hidden one.
    piecesOf(hasOwnText(content) ? content : { title: content.title, text: '' }).map(
      ({ passage, text }, piece) => {
        return { record: key, piece, passage, text, hash: digest('sha256', text, 'base64url').slice(0, 22) };
      },
    ),
  );
  const send = (texts: string[]) =>
    embed(
      model,
      network,
      texts.map((text) => model.passagePrefix + text),
      CALL_MS,
      signal,
    );
  const sketched = [];
  for (const batch of slices(pieces, TEXTS_A_CALL)) {
    const known = await table.known(batch.map(({ hash }) => hash));
    const fresh = new Map(batch.filter(({ hash }) => !known.has(hash)).map(({ hash, text }) => [hash, text]));
    const hashes = [...fresh.keys()];
    const vectors = fresh.size ? await embedAccepted(send, [...fresh.values()]) : [];
    for (const [place, vector] of vectors.entries()) {
      if (!vector) continue;
      await table.create(vector.length);
      table.requireFit(vector);
      known.set(hashes[place] as string, vector);
    }
    const rows = batch.flatMap((piece) => {
      const embedding = known.get(piece.hash);
      return embedding ? { ...piece, embedding } : [];
    });
    if (rows.length < batch.length)
      Logger.warn(
        `The model refuses ${batch.length - rows.length} of ${batch.length} texts, which only keywords will find`,
        'Embeddings',
      );
    if (rows.length) await table.add(source, rows);
    for (const { record, embedding } of rows) sketched.push({ record, direction: directionOf(embedding) });
    signal.throwIfAborted();
  }
  if (sketched.length) await table.sketches.add(source, sketchOf(sketched));
}
