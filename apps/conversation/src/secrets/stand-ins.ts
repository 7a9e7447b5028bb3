// Variables, history and prompts hold a stand-in for a secret. The value is in `state.secrets` alone.
import { HIDDEN } from '@wakil/placeholders';
import type { State } from '../storage/conversation';

export interface HeldSecret {
  standIn: string;
  value: string;
  until: number;
  isUsed?: boolean;
  /** No run may have it any more. It stays so that it is hidden if the visitor repeats it. */
  isSpent?: boolean;
  /** The arguments that it was asked for, and that get it although they are not sensitive. */
  askedFor?: string[];
}

const MAX_HELD = 20;
const HELD_MS = 30 * 60_000;

export const STAND_IN = /\[hidden-\d{1,9}\]/g;

export const standInsIn = (text: string): string[] => text.match(STAND_IN) ?? [];

export const isStandIn = (text: string): boolean => standInsIn(text)[0] === text.trim();

/** As people see it. */
export const masked = (text: string): string => text.replace(STAND_IN, HIDDEN);

/** Gives the value's stand-in. */
export function hold(state: State, value: string, askedFor?: string[]): string {
  const standIn = `[hidden-${(state.secretCount = (state.secretCount ?? 0) + 1)}]`;
  state.secrets = [...(state.secrets ?? []), { standIn, value, until: Date.now() + HELD_MS, askedFor }].slice(
    -MAX_HELD,
  );
  return standIn;
}

export const heldFor = ({ secrets }: State, wanted: string) =>
  secrets?.find(({ standIn, until, isSpent }) => standIn === wanted && !isSpent && until > Date.now());

export const firstExpiry = ({ secrets }: State): Date | null =>
  secrets?.length ? new Date(Math.min(...secrets.map(({ until }) => until))) : null;

export function dropExpired(state: State): void {
  const kept = state.secrets?.filter(({ until }) => until > Date.now());
  state.secrets = kept?.length ? kept : undefined;
}

export const revealed = (state: State, text: string): string =>
  text.replace(STAND_IN, (standIn) => heldFor(state, standIn)?.value ?? HIDDEN);
