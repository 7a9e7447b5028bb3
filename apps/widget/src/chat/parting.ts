import type { ChatState } from '@wakil/contracts';
import type { Parting } from '../view/chat-view';
import { Stored } from './stored';

/** The last word on a conversation that has left the screen. It holds nothing private, and outlasts a change of page. */
export class PartingWord {
  private readonly stored: Stored<{ word: Parting; conversationId?: string }>;

  constructor(key: string) {
    this.stored = new Stored('sessionStorage', `${key}:parting`);
  }

  /** None where the conversation is back, since that tells the rest itself. */
  shownWith(state: ChatState | undefined): Parting | undefined {
    const { word, conversationId } = this.stored.get() ?? {};
    const isBack = state?.loggedIn && (word === 'loginEnded' || state.conversationId === conversationId);
    return isBack ? undefined : word;
  }

  /** That a request may have gone through matters more than why. */
  set(word: Parting, conversationId?: string): void {
    if (word === 'interrupted' || !this.stored.get()) this.stored.set({ word, conversationId });
  }

  clear(): void {
    this.stored.set();
  }
}
