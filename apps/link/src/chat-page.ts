// The page behind a link in LINE or WhatsApp: a login, a form, or a field for a secret.
import type { Card, ChatLinkVisit, LinkedRun } from '@wakil/contracts';
import { LINK_PHRASES } from '@wakil/phrases/browser';
import { type ChatActions, type ChatView, Refusal, requestJson } from '@wakil/widget';
import { drawPage, note, showOnly } from './layout';
import { link, logInAtProvider, submitterFor } from './link-forms';

type Answer = Omit<ChatLinkVisit, 'link'>;

let shown: LinkedRun | undefined;

/** A link that has run out does not say which agent it was for. */
const language = () =>
  shown?.language ??
  (Object.keys(LINK_PHRASES) as LinkedRun['language'][]).find((one) => navigator.language.startsWith(one)) ??
  'en';
const phrases = () => LINK_PHRASES[language()];

const submitForm = submitterFor({
  codeAdvice: () => phrases().sendCode,
  reload: (isSent) => visit(isSent ? { answer: 'done' } : {}),
});

const actions: ChatActions = {
  decide: () => void visit({ answer: 'cancel' }),
  retry: () => void visit(),
  async submit(card, args, isSecondStep) {
    if (shown?.question === undefined) return submitForm(card, args, isSecondStep);
    await visit({ secret: (args as { secret: string }).secret });
    return {};
  },
};

const logIn = () => void logInAtProvider(language()).then((notice) => draw({ notice }));

const secretCard = (description: string): Card => ({
  name: '',
  status: 'waiting',
  waitingFor: 'context',
  lines: [],
  isWrite: false,
  form: [
    {
      name: 'secret',
      type: 'string',
      label: phrases().yourAnswer,
      description,
      required: true,
      sensitive: true,
    },
  ],
});

function draw(state: Partial<ChatView> = {}): void {
  const card = shown?.question === undefined ? shown?.card : secretCard(shown.question);
  note.textContent = card ? phrases().chatCaution : '';
  drawPage({ ...shown, card }, { actions: shown?.oauth ? { ...actions, logIn } : actions, ...state });
}

async function visit(answer: Answer = {}): Promise<void> {
  draw({ busy: true });
  try {
    shown = await requestJson<LinkedRun>('/v1/channels/links/visit', { body: { link, ...answer } });
    draw();
    if (Object.keys(answer).length) showOnly(phrases().backToChat);
    else if (!shown.card && shown.question === undefined) showOnly(phrases().chatLinkUsed);
  } catch (error) {
    const code = error instanceof Refusal ? error.problem.code : undefined;
    if (code === 'not_found' || code === 'conflict') showOnly(phrases().chatLinkUsed);
    else draw({ notice: code ? 'failed' : 'offline', canRetry: true });
  }
}

export function showChatPage(): void {
  addEventListener('hashchange', () => location.reload());
  void visit();
}
