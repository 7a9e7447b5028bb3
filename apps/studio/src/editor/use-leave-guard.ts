import { useEffect } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { ask } from '../controls/buttons';
import { useReloadGuard } from '../forms/use-reload-guard';
import { phrases } from '../language/language';

/** For `navigate`, where the work has just been saved or deleted. */
export const SKIP_LEAVE_GUARD = { state: 'past guard' };

/** Asks before unsaved work is left for an address outside `home`. */
export function useLeaveGuard(isDirty: boolean, home: string, isKeptWhole: () => boolean): void {
  const blocker = useBlocker(
    ({ nextLocation: { pathname, state }, historyAction }) =>
      isDirty &&
      !`${pathname}/`.includes(`${home}/`) &&
      (state !== SKIP_LEAVE_GUARD.state || historyAction === NavigationType.Pop),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let leaves = false;
    ask({
      title: phrases.forms.leaveQuestion,
      text: isKeptWhole() ? phrases.editing.keptHere : phrases.forms.leaveWarning,
      yes: phrases.forms.leave,
      onYes: () => {
        leaves = true;
        blocker.proceed();
      },
      onNo: () => {
        if (!leaves) blocker.reset();
      },
    });
  }, [blocker.state]);
  useReloadGuard(isDirty);
}
