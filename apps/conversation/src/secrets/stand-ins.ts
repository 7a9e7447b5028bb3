// Variables, history and prompts hold a stand-in for a secret. The value is in `state.secrets` alone.
import { HIDDEN } from '@wakil/placeholders';
import type { State } from '../storage/conversation';

const MAX_HELD = 20;
const HELD_MS = 30 * 60_000;

export const STAND_IN = /\[hidden-\d{1,9}\]/g;

export const standInsIn = (text: string): string[] => text.match(STAND_IN) ?? [];

export const isStandIn = (text: string): boolean => standInsIn(text)[0] === text.trim();

/** As people see it. */
export const masked = (text: string): string => text.replace(STAND_IN, HIDDEN);

/** Gives the value's stand-in. */
export function hold(state: State, value: string): string {
  const standIn = `[hidden-${(state.secretCount = (state.secretCount ?? 0) + 1)}]`;
  state.secrets = [...(state.secrets ?? []), { standIn, value, until: Date.now() + HELD_MS }].slice(
    -MAX_HELD,
  );
  return standIn;
}

export const heldFor = ({ secrets }: State, wanted: string) =>
  secrets?.find(({ standIn, until }) => standIn === wanted && until > Date.now());

export const revealed = (state: State, text: string): string =>
  text.replace(STAND_IN, (standIn) => heldFor(state, standIn)?.value ?? HIDDEN);
