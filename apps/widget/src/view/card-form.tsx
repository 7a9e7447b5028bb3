/** @jsxImportSource preact */
import type { Arg, Card } from '@wakil/contracts';
import { type WidgetPhrases, WIDGET_PHRASES } from '@wakil/phrases/browser';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CardHead } from './card-head';
import type { ChatView } from './chat-view';
import { FIELD } from './composer';
import { Field, valuesOf } from './field';
import { SteadyButton } from './steady-button';

const REASONS: Partial<Record<string, keyof WidgetPhrases>> = {
  login_failed: 'loginFailed',
  rate_limited: 'tooFast',
};

/** A login, its second step, or the context that a run asks for. */
export function CardForm({ card, view: { language, actions, busy } }: { card: Card; view: ChatView }) {
  const phrases = WIDGET_PHRASES[language];
  const [secondStep, setSecondStep] = useState<Arg[]>();
  const [{ sending, fault, paths = [] }, setState] = useState<{
    sending?: true;
    fault?: keyof WidgetPhrases;
    paths?: string[];
  }>({});
  const args = secondStep ?? card.form ?? [];
  const isLogin = card.waitingFor === 'login' && !secondStep;
  const logInAtProvider = isLogin ? actions.logIn : undefined;
  const title = phrases[secondStep ? 'verify' : isLogin ? 'logIn' : 'details'];
  const shown = useRef<HTMLFormElement>(null);
  // Or else the password or the code would be typed into the chat.
  useLayoutEffect(() => {
    const focused = (shown.current?.getRootNode() as ShadowRoot).activeElement;
    const isAboutToType = focused?.matches(`${FIELD}:placeholder-shown`);
    if (secondStep || isAboutToType) shown.current?.querySelector<HTMLElement>('input, select')?.focus();
  }, [secondStep]);

  async function submit(form: HTMLFormElement) {
    if (sending || busy) return;
    setState({ sending: true });
    try {
      const { refusal, secondStep: next } =
        (await actions.submit?.(card, valuesOf(form, args), !!secondStep)) ?? {};
      const paths = args
        .map(({ name }) => name)
        .filter((name) => refusal?.errors?.some(({ path }) => path.replace(/^args\./, '') === name));
      setState({ paths, fault: refusal && !paths.length ? (REASONS[refusal.code] ?? 'failed') : undefined });
      if (next) setSecondStep(next);
    } catch {
      setState({ fault: 'failed' });
    }
  }

  return (
    <form
      key={title}
      ref={shown}
      class="card asking"
      aria-label={title}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!logInAtProvider) void submit(event.currentTarget);
        else if (!busy) logInAtProvider(card);
      }}
    >
      <CardHead
        icon="lock"
        title={title}
        note={phrases[logInAtProvider ? 'logInInWindow' : args.length ? 'private' : 'logInOnSite']}
      />
      {args.map((arg) => (
        <Field key={arg.name} arg={arg} phrases={phrases} isInvalid={paths.includes(arg.name)} />
      ))}
      {fault && (
        <p class="fault" role="alert">
          {phrases[fault]}
        </p>
      )}
      <div class="buttons">
        <SteadyButton
          type="button"
          class="button"
          disabled={busy}
          onClick={() => actions.decide?.(card, false)}
        >
          {phrases.cancel}
        </SteadyButton>
        {(logInAtProvider ?? args.length > 0) && (
          <SteadyButton class="button primary" isBusy={sending ?? busy}>
            {isLogin ? phrases.logIn : phrases.proceed}
          </SteadyButton>
        )}
      </div>
    </form>
  );
}
