import { type BlockerFunction, NavigationType } from 'react-router';
import { useLeaveGuard } from '../controls/leave-guard';
import { phrases } from '../language/language';

/** For `navigate`, where the work has just been saved or deleted. */
export const SKIP_LEAVE_GUARD = { state: 'past guard' };

/** Asks before unsaved work is left for an address outside `home`. */
export function useEditorGuard(isDirty: boolean, home: string, isKeptWhole: () => boolean): void {
  const blocks: BlockerFunction = ({ nextLocation: { pathname, state }, historyAction }) =>
    !`${pathname}/`.includes(`${home}/`) &&
    (state !== SKIP_LEAVE_GUARD.state || historyAction === NavigationType.Pop);
  const warning = () => (isKeptWhole() ? phrases.editing.keptHere : phrases.forms.leaveWarning);
  useLeaveGuard(isDirty ? { blocks, warning } : undefined);
}
