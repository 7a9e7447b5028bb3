import { Problem, type VisitorCaller } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { SealError, type Sealer } from '@wakil/sealing';

const OWNER = 'elicited link';

/** Answers one waiting run in a browser. It is sealed, holds no bearer token, and is never shown to a model. */
export interface RunLink {
  runId: string;
  /** A key is looked up at each use, so that revoking it ends its links. */
  holder: { visitor: VisitorCaller; stay: string } | { keyHash: string };
  /** Not where the client can ask the person itself. */
  mayConfirm: boolean;
  until: number;
}

export const sealLink = (sealer: Sealer, link: RunLink): string =>
  Buffer.from(sealer.seal(link, OWNER), 'base64').toString('base64url');

export function openLink(sealer: Sealer, text: string): RunLink {
  try {
    const link = sealer.open(text, OWNER) as RunLink;
    if (link.until > Date.now()) return link;
  } catch (error) {
    if (!(error instanceof SealError)) throw error;
  }
  throw new Problem('not_found', because('link.expired'));
}
