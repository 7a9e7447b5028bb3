import { useEffect } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { t } from '../language/language';
import { ask } from '../shell/buttons';

/** For `navigate`, where the work has just been saved or deleted. */
export const PAST_GUARD = { state: 'past guard' };

/** Asks before unsaved work is left for an address outside `home`. */
export function useLeaveGuard(isDirty: boolean, home: string): void {
  const blocker = useBlocker(
    ({ nextLocation: { pathname, state }, historyAction }) =>
      isDirty &&
      !`${pathname}/`.includes(`${home}/`) &&
      (state !== PAST_GUARD.state || historyAction === NavigationType.Pop),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let leaves = false;
    ask({
      title: t('Leave without saving?', 'Tinggalkan tanpa menyimpan?', '保存せずに移動しますか？'),
      text: t('Your changes will be lost.', 'Perubahan Anda akan hilang.', '変更内容は失われます。'),
      yes: t('Leave', 'Tinggalkan', '移動する'),
      onYes: () => {
        leaves = true;
        blocker.proceed();
      },
      onNo: () => {
        if (!leaves) blocker.reset();
      },
    });
  }, [blocker.state]);
  useEffect(() => {
    const hold = (event: Event) => event.preventDefault();
    if (isDirty) addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [isDirty]);
}
