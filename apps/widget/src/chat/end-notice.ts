import type { ChatState } from '@wakil/contracts';
import type { EndNotice } from '../view/chat-view';
import { Stored } from './stored';

/** Why a conversation has left the screen. It holds nothing private, and outlasts a change of page. */
export class StoredEndNotice {
  readonly #stored: Stored<{ word: EndNotice; conversationId?: string }>;

  constructor(key: string) {
    this.#stored = new Stored('sessionStorage', `${key}:parting`);
  }

  /** None where the conversation is back, since that tells the rest itself. */
  shownWith(state: ChatState | undefined): EndNotice | undefined {
    const { word, conversationId } = this.#stored.get() ?? {};
    const isBack = state?.loggedIn && (word === 'loginEnded' || state.conversationId === conversationId);
    return isBack ? undefined : word;
  }

  /** That a request may have gone through matters more than why. */
  set(word: EndNotice, conversationId?: string): void {
    if (word === 'interrupted' || !this.#stored.get()) this.#stored.set({ word, conversationId });
  }

  clear(): void {
    this.#stored.set();
  }
}
