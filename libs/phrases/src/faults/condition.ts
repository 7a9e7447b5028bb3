import type { Named } from '../wording';

export const CONDITION_FAULTS = {
  'condition.bad_status':
    'must be a status like 200, a list like [200, 201], or a range like "200-299" or "2xx"',
  'condition.needs_comparison': ({ comparisons }: { comparisons: readonly string[] }, named: Named) =>
    `needs one of: ${comparisons.map(named).join(', ')}`,
  'condition.needs_path': ({ comparisons }: { comparisons: readonly string[] }, named: Named) =>
    `is required with ${comparisons.map(named).join(' and ')}`,
  'condition.empty': (_: object, named: Named) =>
    `needs a status, or a path with a test such as ${named('equals')}`,
  'condition.contradictory': 'has tests that contradict each other',
};
