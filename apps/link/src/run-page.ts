// The page behind an MCP link: one run's card, as the chat widget draws it.
import type { LinkedRun, LinkFormOutcome, LinkVisit, OAuthLogin } from '@wakil/contracts';
import { LINK_PHRASES } from '@wakil/phrases/browser';
import { type ChatActions, type ChatView, formOf, Refusal, requestJson } from '@wakil/widget';
import { drawPage, note, showOnly } from './layout';
import { openProvider } from './provider-login';

const link = location.hash.slice(1);
let shown: LinkedRun | undefined;

const showCode = (code: string) =>
  showOnly(LINK_PHRASES[shown?.language ?? 'en'].typeCode, {
    tag: 'output',
    text: code.replace(/\d{4}(?=\d)/g, '$& '),
  });

const actions: ChatActions = {
  decide: ({ interruptId }, approved) => void visit({ approved, interruptId }),
  retry: () => void visit(),
  async submit(card, args, isSecondStep) {
    const form = formOf(card, isSecondStep);
    try {
      const outcome = await requestJson<LinkFormOutcome>('/v1/sessions/links', {
        body: { link, form, args },
      });
      if (outcome.code) showCode(outcome.code);
      else if (!outcome.secondStep) await visit();
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problem.code === 'conflict' || error.problem.code === 'not_found') await visit();
      return { refusal: error.problem };
    }
  },
};

/** The pop-up shows the code to type. */
function logIn(): void {
  const begin = () => requestJson<OAuthLogin>('/v1/sessions/links/oauth', { body: { link } });
  void openProvider(shown?.language ?? 'en', begin).then((notice) => draw({ notice }));
}

function draw(state: Partial<ChatView> = {}): void {
  const { language = 'en', card } = shown ?? {};
  note.textContent = shown ? LINK_PHRASES[language][card?.status === 'waiting' ? 'caution' : 'goBack'] : '';
  drawPage(shown ?? {}, { actions: shown?.oauth ? { ...actions, logIn } : actions, ...state });
}

async function visit(answer: Omit<LinkVisit, 'link'> = {}): Promise<void> {
  draw({ busy: true });
  try {
    shown = await requestJson<LinkedRun>('/mcp/links/run', { body: { link, ...answer } });
    draw();
  } catch (error) {
    if (error instanceof Refusal) showOnly(error.message);
    else draw({ notice: 'offline', canRetry: true });
  }
}

export function showRunPage(): void {
  addEventListener('hashchange', () => location.reload());
  void visit();
}
