// A link opens one of Wakil's pages in the visitor's browser. It is sealed, holds no bearer token, and is never shown to
// a model.
import { Problem, type VisitorCaller } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { SealError, type Sealer } from '@wakil/sealing';

const OWNER = 'elicited link';

interface VisitorHolder {
  visitor: VisitorCaller;
  stay: string;
  /** The API has rejected the present login, so the page may offer another. */
  replacesLogin?: boolean;
}

/** Answers one run that an MCP client waits for. */
export interface RunLink {
  runId: string;
  /** A key is looked up at each use, so that revoking it ends its links. */
  holder: VisitorHolder | { keyHash: string };
  /** Not where the client can ask the person itself. */
  mayConfirm: boolean;
  until: number;
}

/** Takes what must not be typed into LINE or WhatsApp. */
export interface ChatLink {
  chatId: string;
  holder: VisitorHolder;
  /** The card whose form it shows, or the revision at which the conversation asked for a secret. */
  asks: { waitId: string } | { revision: number };
  until: number;
}

export const sealLink = (sealer: Sealer, link: RunLink | ChatLink): string =>
  Buffer.from(sealer.seal(link, OWNER), 'base64').toString('base64url');

export const expiredLink = (): Problem => new Problem('not_found', because('link.expired'));

export function openLink(sealer: Sealer, text: string): RunLink | ChatLink {
  try {
    const link = sealer.open(text, OWNER) as RunLink | ChatLink;
    if (link.until > Date.now()) return link;
  } catch (error) {
    if (!(error instanceof SealError)) throw error;
  }
  throw expiredLink();
}
