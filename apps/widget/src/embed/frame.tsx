import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatView, FrameState } from '../view/chat-view';
import { isComposing } from '../view/composer';
import { Conversation } from '../view/conversation';
import { Icon } from '../view/icon';
import { SteadyButton } from '../view/steady-button';
import { useDialog } from './use-dialog';
import { useVisibleArea } from './use-visible-area';

export interface FrameProps {
  name: string;
  view: ChatView & FrameState;
  isOpen: boolean;
  /** False while it is open only because it was on the page before. */
  takesFocus: boolean;
  /** Counts the times that it was put into the page. */
  placement: number;
  controls: Record<'open' | 'close' | 'restart' | 'logIn' | 'logOut', () => void>;
}

/** The launcher, and the panel around the conversation. */
export function Frame({ name, view, isOpen, takesFocus, placement, controls }: FrameProps) {
  const phrases = WIDGET_PHRASES[view.language];
  const root = useVisibleArea();
  const dialog = useDialog(isOpen, takesFocus, placement);
  const launcher = useRef<HTMLButtonElement>(null);
  const closedHere = useRef(false);
  useLayoutEffect(() => {
    if (!isOpen && closedHere.current) launcher.current?.focus();
    closedHere.current = false;
  }, [isOpen]);
  const close = () => {
    closedHere.current = true;
    controls.close();
  };
  const button = (word: 'logIn' | 'logOut' | 'restart', isBusy?: boolean) => (
    <SteadyButton key={word} label={phrases[word]} isBusy={isBusy} onClick={controls[word]}>
      <Icon name={word} />
    </SteadyButton>
  );
  return (
    <div ref={root} class="root" lang={view.language} data-theme={view.theme}>
      <button
        ref={launcher}
        class="launcher"
        aria-label={isOpen ? phrases.close : phrases.open}
        aria-expanded={isOpen}
        aria-describedby="unread"
        onClick={isOpen ? close : controls.open}
      >
        <Icon name={isOpen ? 'down' : 'chat'} />
        {view.unread > 0 && <span class="unread" data-count={view.unread} />}
      </button>
      <span id="unread" class="unseen" role="status">
        {view.unread > 0 && `${phrases.unread}: ${view.unread}`}
      </span>
      <dialog
        ref={dialog}
        aria-label={name}
        onCancel={close}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && !isComposing(event)) close();
        }}
      >
        <div class="chat">
          <div class="head">
            <span class="avatar">
              <Icon name="chat" />
            </span>
            <div class="title">
              <h2>{name}</h2>
              {view.loggedIn && !view.isLoginRejected && <small>{phrases.loggedIn}</small>}
            </div>
            {view.loggedIn
              ? button('logOut')
              : view.actions.logIn && view.loggedIn === false && button('logIn')}
            {button('restart', view.isAnswering)}
            <button aria-label={phrases.close} title={phrases.close} onClick={close}>
              <Icon name="cross" />
            </button>
          </div>
          <Conversation view={view} />
        </div>
      </dialog>
    </div>
  );
}
