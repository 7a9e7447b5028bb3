// The page behind an MCP link: one run's card, as the chat widget draws it.
import type { LinkedRun, LinkFormOutcome, LinkVisit } from '@wakil/contracts';
import { LINK_PHRASES } from '@wakil/phrases/browser';
import { type ChatActions, type ChatView, formOf, mountChat, Refusal, requestJson } from '@wakil/widget';

const link = location.hash.slice(1);
const main = document.body.appendChild(document.createElement('main'));
const heading = main.appendChild(document.createElement('h1'));
const note = main.appendChild(document.createElement('p'));
const drawChat = mountChat(main.appendChild(document.createElement('div')));
let shown: LinkedRun | undefined;

function showCode(code: string): void {
  note.textContent = LINK_PHRASES[shown?.language ?? 'en'].typeCode;
  drawChat();
  const output = document.createElement('output');
  output.textContent = code.replace(/\d{4}(?=\d)/g, '$& ');
  note.append(output);
}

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

function draw(state: Partial<ChatView> = {}): void {
  const { agentName = 'Wakil', language = 'en', card } = shown ?? {};
  document.documentElement.lang = language;
  document.title = heading.textContent = agentName;
  note.textContent = shown ? LINK_PHRASES[language][card?.status === 'waiting' ? 'caution' : 'goBack'] : '';
  drawChat({
    language,
    actions,
    messages: card ? [{ id: 'card', role: 'activity', activityType: 'wakil.card', content: card }] : [],
    ...state,
  });
}

async function visit(answer: Omit<LinkVisit, 'link'> = {}): Promise<void> {
  draw({ busy: true });
  try {
    shown = await requestJson<LinkedRun>('/mcp/links/run', { body: { link, ...answer } });
    draw();
  } catch (error) {
    if (error instanceof Refusal) {
      drawChat();
      note.textContent = error.message;
    } else draw({ notice: 'offline', canRetry: true });
  }
}

addEventListener('hashchange', () => location.reload());
void visit();
