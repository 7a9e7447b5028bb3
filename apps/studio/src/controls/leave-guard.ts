// The router takes one blocker at a time, so each form with unsaved work joins the shell's.
import { useEffect } from 'react';
import { type BlockerFunction, useBlocker } from 'react-router';
import { phrases } from '../language/language';
import { ask } from './buttons';

interface Guard {
  blocks: BlockerFunction;
  /** What leaving does to the work. */
  warning: () => string;
}

const guards = new Set<Guard>();
let blocking: Guard | undefined;

/** While it is given a guard, the studio asks before a move that the guard blocks, and the browser before a reload. */
export function useLeaveGuard(guard: Guard | undefined): void {
  useEffect(() => {
    if (!guard) return undefined;
    const hold = (event: Event) => event.preventDefault();
    guards.add(guard);
    addEventListener('beforeunload', hold);
    return () => {
      guards.delete(guard);
      removeEventListener('beforeunload', hold);
    };
  });
}

export function useLeaveQuestion(): void {
  const blocker = useBlocker((move) => {
    blocking = [...guards].find(({ blocks }) => blocks(move));
    return !!blocking;
  });
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let leaves = false;
    ask({
      title: phrases.forms.leaveQuestion,
      text: blocking?.warning() ?? '',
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
}
