import { type Condition, type Fault, faultAt } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { pathFault } from '../paths/reply-path';
import { COMPARISON_NAMES } from './comparisons';
import { readStatuses } from './statuses';

export function conditionFaults(condition: Condition): Fault[] {
  const { status = null, path, exists, greaterThan, atLeast, lessThan, atMost } = condition;
  const used = COMPARISON_NAMES.filter((name) => condition[name] !== undefined);
  const faults: Fault[] = [];
  const report = (at: string, reason?: Reason) => reason && faults.push(faultAt(at, reason));

  if (status !== null && !readStatuses(status)) report('status', because('condition.bad_status'));
  if (path !== undefined) {
    report('path', pathFault(path));
    if (!used.length) report('', because('condition.needs_comparison', { comparisons: COMPARISON_NAMES }));
  } else if (used.length) report('path', because('condition.needs_path', { comparisons: used }));
  else if (status === null) report('', because('condition.empty'));

  const lowest = Math.max(greaterThan ?? -Infinity, atLeast ?? -Infinity);
  const highest = Math.min(lessThan ?? Infinity, atMost ?? Infinity);
  const noRoom = lowest > highest || (lowest === highest && (lowest === greaterThan || highest === lessThan));
  if (noRoom || (exists === false && used.length > 1)) report('', because('condition.contradictory'));
  return faults;
}
