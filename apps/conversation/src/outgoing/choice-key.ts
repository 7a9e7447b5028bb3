import { hash } from 'node:crypto';
import type { State } from '../state/state';

/** What a choice's button sends. It fits only the node that offered it, so an old button answers no other question. */
export const choiceKey = ({ at }: State, label: string): string =>
  hash('sha256', JSON.stringify([at, label]), 'base64url').slice(0, 16);
