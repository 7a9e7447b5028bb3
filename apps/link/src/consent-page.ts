// The page on which a person lets an MCP client act for them, and then logs in.
import type { AskingClient, Card, ConsentStep, ConsentView, OAuthLogin } from '@wakil/contracts';
import { LINK_PHRASES } from '@wakil/phrases/browser';
import { type ChatActions, type ChatView, Refusal, requestJson } from '@wakil/widget';
import { drawPage, note, showOnly } from './layout';
import { openProvider } from './provider-login';

const CHECK_MS = 1000;

const query = location.search.slice(1);
let view: ConsentView | undefined;
/** Set once the person has said yes. */
let login: ConsentStep | undefined;
let providerTries = 0;

const phrases = () => LINK_PHRASES[view?.language ?? 'en'];
// The routes lie beside the page's own.
const post = <Reply>(route: string, body: object) => requestJson<Reply>(route, { body });
const showFault = (text: string) => showOnly(phrases().cannotConnect, { tag: 'small', text });

function leaveFor(url: string): void {
  showOnly(phrases().goBack);
  location.replace(url);
}

function cardFor({ name, publisher, returnsTo, isLocal }: AskingClient): Card {
  const waiting = { name: '', status: 'waiting' as const, isWrite: false };
  if (login) return { ...waiting, waitingFor: 'login', form: login.loginForm, lines: [] };
  const words = phrases();
  const lines = [
    { label: words.appName, value: name },
    { label: words.publisher, value: publisher },
    { label: words.returnsTo, value: returnsTo },
  ].flatMap(({ label, value }) => (value ? [{ label, value }] : []));
  const confirmation = {
    title: words.allowApp,
    note: words.appMay,
    warning: isLocal ? words.localApp : undefined,
    confirmLabel: words.allow,
    cancelLabel: words.deny,
  };
  return { ...waiting, waitingFor: 'confirmation', confirmation, lines };
}

function draw(state: Partial<ChatView> = {}): void {
  const client = view?.client;
  note.textContent = client ? (login ? phrases().logInFor(client.returnsTo) : phrases().caution) : '';
  drawPage(
    { ...view, card: client && cardFor(client) },
    { actions: login?.oauth ? { ...actions, logIn: () => void logInAtProvider() } : actions, ...state },
  );
}

async function attempt(step: () => Promise<void>): Promise<void> {
  draw({ busy: true });
  try {
    await step();
  } catch (error) {
    if (error instanceof Refusal) showFault(error.message);
    else draw({ notice: 'offline', canRetry: !view });
  }
}

async function describe(): Promise<void> {
  view = await post<ConsentView>('describe', { query });
  if (view.fault) showFault(view.fault);
  else draw();
}

async function consent(): Promise<void> {
  const step = await post<ConsentStep>('consent', { query });
  if (step.returnUrl) {
    leaveFor(step.returnUrl);
    return;
  }
  login = step;
  draw();
}

async function logInAtProvider(): Promise<void> {
  const thisTry = ++providerTries;
  const body = { ticket: login?.ticket };
  const notice = await openProvider(view?.language ?? 'en', () => post<OAuthLogin>('provider', body));
  draw({ notice });
  // A provider can cut the pop-up off from this page, so Wakil is asked how it went.
  while (!notice && thisTry === providerTries) {
    try {
      const { returnUrl, oauth } = await post<ConsentStep>('provider/outcome', body);
      if (returnUrl) {
        leaveFor(returnUrl);
        return;
      }
      if (oauth !== 'waiting') {
        draw({ notice: oauth === 'refused' ? 'loginRefused' : 'loginUnavailable' });
        return;
      }
    } catch (error) {
      if (error instanceof Refusal) {
        showFault(error.message);
        return;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  }
}

const actions: ChatActions = {
  retry: () => void attempt(describe),
  decide(_, approved) {
    if (approved) void attempt(consent);
    else if (view?.client) leaveFor(view.client.denyUrl);
  },
  async submit(_, args, isSecondStep) {
    try {
      const form = isSecondStep ? 'verify' : 'login';
      const step = await post<ConsentStep>('login', { ticket: login?.ticket, form, args });
      if (step.returnUrl) leaveFor(step.returnUrl);
      return step;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (['conflict', 'not_found'].includes(error.problem.code)) showOnly(phrases().cannotConnect);
      return { refusal: error.problem };
    }
  },
};

export const showConsentPage = (): void => void attempt(describe);
