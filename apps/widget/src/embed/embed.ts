import type { Embed, Language } from '@wakil/contracts';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { h, render } from 'preact';
import { Chat } from '../chat/chat';
import { identify, logOut } from '../chat/identity';
import { Stored } from '../chat/stored';
import { VisitorSession } from '../chat/visitor-session';
import { PageFunctions } from '../page/page-functions';
import { styledRoot } from '../view/mount';
import { findAgent } from './find-agent';
import { Frame } from './frame';
import frame from './frame.css?inline';
import { isPublished, publish } from './globals';
import { keepHost } from './host';

const parsed = () =>
  new Promise((resolve) => {
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', resolve);
    else resolve(undefined);
  });

export function embed({ src, dataset }: HTMLScriptElement, agentId: string): void {
  const { global: name = 'WakilAgent', theme } = dataset;
  // A router that replaces the body may run the tag again.
  if (isPublished(name)) return;
  const visitorSession = new VisitorSession(new URL('.', src).href.slice(0, -1), agentId);
  const functions = new PageFunctions();
  const wasOpen = new Stored<boolean>('sessionStorage', `${visitorSession.saved.key}:open`);
  const panel = { isOpen: !!wasOpen.get(), takesFocus: false, placement: 0 };
  let draw: (() => void) | undefined;
  const chat = new Chat(visitorSession, functions, () => draw?.());

  function setOpen(isOpen: boolean, takesFocus = true) {
    wasOpen.set(isOpen);
    Object.assign(panel, { isOpen, takesFocus });
    if (draw) chat.setOpen(isOpen);
  }
  const [open, close] = [() => setOpen(true), () => setOpen(false)];
  const logout = () => chat.changeVisitor(() => logOut(visitorSession));
  const controls = {
    open,
    close,
    restart: () => chat.restart(),
    logOut: () => void logout(),
    logIn: () => chat.logIn?.(),
  };
  publish(name, {
    registerAction: (action, run) => functions.register(action, run),
    identify: (jwt) => chat.changeVisitor(() => identify(visitorSession, jwt)),
    logout,
    open,
    close,
  });

  async function show(agent: Embed) {
    await parsed();
    const asked = dataset.language?.slice(0, 2).toLowerCase() ?? '';
    const language = asked in WIDGET_PHRASES ? (asked as Language) : agent.language;
    if (agent.oauth) chat.offerProvider(language);
    const host = keepHost(() => {
      panel.placement++;
      draw?.();
    });
    const root = styledRoot(host, frame);
    draw = () =>
      render(
        h(Frame, {
          ...panel,
          name: agent.name,
          controls,
          view: { ...chat.view, language, theme, actions: chat },
        }),
        root,
      );
    setOpen(panel.isOpen, panel.takesFocus);
  }
  void findAgent(visitorSession, panel.isOpen).then((agent) => agent && show(agent));
}
