/** @jsxImportSource preact */
import { render } from 'preact';
import cards from './cards.css?inline';
import type { ChatView } from './chat-view';
import { Conversation } from './conversation';
import conversation from './conversation.css?inline';
import notes from './notes.css?inline';
import theme from './theme.css?inline';

/** A constructed sheet needs no `style-src`, and a shadow root keeps it and the page's own apart. */
export function styledRoot(host: HTMLElement, more = ''): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(theme + conversation + cards + notes + more);
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** Draws a conversation inside an element of any app. The function that it returns draws it anew, or clears it. */
export function mountChat(host: HTMLElement): (view?: ChatView) => void {
  const root = styledRoot(host);
  return (view) =>
    render(
      view && (
        <div class="root chat" lang={view.language} data-theme={view.theme}>
          <Conversation view={view} />
        </div>
      ),
      root,
    );
}
