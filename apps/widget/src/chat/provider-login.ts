import type { Language, OAuthLogin, Session } from '@wakil/contracts';
import type { Notice } from '../view/chat-view';
import { pause } from './backoff';
import { openLoginWindow } from './login-window';
import { refusedWith } from './request';
import type { VisitorSession } from './visitor-session';

const CHECK_MS = 1000;
/** Wakil gives a login ten minutes. */
const CHECKS = 600;

/** One try at the company's provider. The pop-up finishes the login by itself, so the session is asked how it went. */
export class ProviderLogin {
  notice?: Notice;
  #popUp?: Window;
  #isOver = false;

  constructor(
    private readonly visitorSession: VisitorSession,
    private readonly onChange: () => void,
  ) {}

  /** Calls back once the visitor is logged in. */
  async start(language: Language, onLoggedIn: () => void): Promise<void> {
    const { visitorSession } = this;
    const begin = async () => (await (await visitorSession.post('oauth', {})).json()) as OAuthLogin;
    try {
      this.#popUp = await openLoginWindow(visitorSession.url, language, begin);
      this.#say(this.#popUp ? await this.#follow(this.#popUp, onLoggedIn) : 'popUpBlocked');
    } catch (error) {
      this.#say(refusedWith(error, 'rate_limited') ? 'tooFast' : 'loginUnavailable');
    }
  }

  /** Another try takes its place. */
  stop(): void {
    this.#isOver = true;
    this.#popUp?.close();
  }

  async #follow(popUp: Window, onLoggedIn: () => void): Promise<Notice | undefined> {
    const { visitorSession } = this;
    for (let checks = 0, hasSaid = false; checks < CHECKS; checks++) {
      await pause(CHECK_MS);
      if (this.#isOver || !visitorSession.saved.get()) return undefined;
      // A provider that cuts the pop-up off from this page makes it look closed too, so the wait goes on.
      const hasLeft = popUp.closed && document.hasFocus();
      const { oauth, loggedIn } = await visitorSession.read().catch((): Partial<Session> => ({}));
      if (oauth === 'refused') return 'loginRefused';
      if (oauth === 'failed') return 'loginUnavailable';
      if (oauth === 'idle') {
        if (loggedIn) onLoggedIn();
        return loggedIn ? undefined : this.notice;
      }
      if (hasLeft && !hasSaid) this.#say('loginUnfinished');
      hasSaid ||= hasLeft;
    }
    return this.notice;
  }

  #say(notice: Notice | undefined): void {
    this.notice = notice;
    this.onChange();
  }
}
