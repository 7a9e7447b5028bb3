// The page behind an MCP link: one run's card, as the chat widget draws it.
import type { LinkedRun, LinkVisit } from '@wakil/contracts';
import { LINK_PHRASES } from '@wakil/phrases/browser';
import { type ChatActions, type ChatView, Refusal, requestJson } from '@wakil/widget';
import { drawPage, note, showOnly } from './layout';
import { link, logInAtProvider, submitterFor } from './link-forms';

let shown: LinkedRun | undefined;

const actions: ChatActions = {
  decide: ({ interruptId }, approved) => void visit({ approved, interruptId }),
  retry: () => void visit(),
  submit: submitterFor({
    codeAdvice: () => LINK_PHRASES[shown?.language ?? 'en'].typeCode,
    reload: () => visit(),
  }),
};

const logIn = () => void logInAtProvider(shown?.language ?? 'en').then((notice) => draw({ notice }));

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
