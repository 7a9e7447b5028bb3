import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import type { Proof } from '../state/proof';
import { SessionStore } from '../storage/session-store';
import { refuseIfOvertaken } from './admit';
import { type LoginRequest, Logins } from './logins';

const CODE_DIGITS = 8;
const CODE_MS = 5 * 60_000;
const TRIES = 5;

/**
 * A link can be passed on, so a login on its page is only offered to the session. The page shows a code, and the
 * login takes effect when that code comes back through the session's own client.
 */
@Injectable()
export class LinkLogins {
  constructor(
    private readonly store: SessionStore,
    private readonly logins: Logins,
  ) {}

  /** Gives the code. */
  async offer({ session, actor }: LoginRequest, proof: Proof): Promise<string> {
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    await this.store.changeNow(session.id, actor, (state) => {
      refuseIfOvertaken(state, session.state);
      return {
        ...state,
        pending: undefined,
        oauth: undefined,
        offered: { proof, code, tries: 0, until: Date.now() + CODE_MS },
      };
    });
    return code;
  }

  async claim(sessionId: string, typed: string): Promise<boolean> {
    const actor = `visitor:${sessionId}`;
    const { after: session } = await this.store.changeNow(sessionId, actor, (state) => {
      const { offered } = state;
      return offered && { ...state, offered: { ...offered, tries: offered.tries + 1 } };
    });
    const { offered } = session.state;
    const digits = typed.normalize('NFKC').replace(/\D/g, '');
    if (!offered || offered.tries > TRIES || offered.until <= Date.now() || digits !== offered.code)
      return false;
    await this.logins.admit({ session, actor }, offered.proof);
    return true;
  }
}
