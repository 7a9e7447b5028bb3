// Variables, history and prompts hold a stand-in for a secret. The value is in `state.secrets` alone.
import { HIDDEN } from '@wakil/placeholders';
import type { State } from '../state/state';

const MAX_SECRETS = 20;
const KEPT_MS = 30 * 60_000;

export const STAND_IN = /\[hidden-\d{1,9}\]/g;

export const standInsIn = (text: string): string[] => text.match(STAND_IN) ?? [];

export const isStandIn = (text: string): boolean => standInsIn(text)[0] === text.trim();

/** The text as people see it, with a mask for each stand-in. */
export const masked = (text: string): string => text.replace(STAND_IN, HIDDEN);

/** Keeps the value in the state, and gives its stand-in. */
export function storeSecret(state: State, value: string, askedFor?: string[]): string {
  const standIn = `[hidden-${(state.secretCount = (state.secretCount ?? 0) + 1)}]`;
  state.secrets = [...(state.secrets ?? []), { standIn, value, until: Date.now() + KEPT_MS, askedFor }].slice(
    -MAX_SECRETS,
  );
  return standIn;
}

export const usableSecret = ({ secrets }: State, wanted: string) =>
  secrets?.find(({ standIn, until, isSpent }) => standIn === wanted && !isSpent && until > Date.now());

export const firstExpiry = ({ secrets }: State): Date | null =>
  secrets?.length ? new Date(Math.min(...secrets.map(({ until }) => until))) : null;

export function dropExpired(state: State): void {
  const kept = state.secrets?.filter(({ until }) => until > Date.now());
  state.secrets = kept?.length ? kept : undefined;
}

export const revealed = (state: State, text: string): string =>
  text.replace(STAND_IN, (standIn) => usableSecret(state, standIn)?.value ?? HIDDEN);
