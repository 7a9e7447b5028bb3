import { ApiError } from '@wakil/client';
import { t } from '../language/language';

const AGENT = /^agents\.(.+)/;

/** Throws the error again, in the builder's language if it says that published agents use the source. */
export function explainUse(error: unknown): never {
  const faults = error instanceof ApiError && error.code === 'conflict' ? error.faults : [];
  const agents = faults.flatMap(({ path }) => AGENT.exec(path)?.[1] ?? []).join(', ');
  if (!agents) throw error;
  throw new Error(
    t(
      `Published agents use this source: ${agents}. Publish them without it first.`,
      `Agen yang sudah terbit memakai sumber ini: ${agents}. Terbitkan dulu agen itu tanpa sumber ini.`,
      `公開中のエージェントがこのソースを使っています：${agents}。先にソースを外して公開してください。`,
    ),
  );
}
