import type { Schemas } from '@wakil/client';
import { useSyncExternalStore } from 'react';

const KEY = 'wakil.studio.sign-in';

/** Once its token is gone the account stays, so that signing in again finds the screen as it was left. */
interface SignIn {
  token?: string;
  account: Schemas['Account'];
}

const read = () => (JSON.parse(localStorage.getItem(KEY) ?? 'null') as SignIn | null) ?? undefined;
const listeners = new Set<() => void>();
let current = read();

function announce() {
  current = read();
  for (const listener of listeners) listener();
}
addEventListener('storage', announce);

export const signInNow = () => current;

export function keepSignIn(signIn?: SignIn): void {
  if (signIn) localStorage.setItem(KEY, JSON.stringify(signIn));
  else localStorage.removeItem(KEY);
  announce();
}

export function watchSignIn(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSignIn = () => useSyncExternalStore(watchSignIn, signInNow);

export function useHasRole(...roles: Schemas['Account']['role'][]): boolean {
  const role = useSignIn()?.account.role;
  return role === 'admin' || roles.some((allowed) => allowed === role);
}
