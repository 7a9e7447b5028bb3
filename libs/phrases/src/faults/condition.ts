export const CONDITION_FAULTS = {
  'condition.bad_status':
    'must be a status like 200, a list like [200, 201], or a range like "200-299" or "2xx"',
  'condition.needs_comparison': ({ comparisons }: { comparisons: readonly string[] }) =>
    `needs one of: ${comparisons.join(', ')}`,
  'condition.needs_path': ({ comparisons }: { comparisons: readonly string[] }) =>
    `is required with ${comparisons.join(' and ')}`,
  'condition.empty': 'needs a status, or a path with a test such as equals',
  'condition.contradictory': 'has tests that contradict each other',
};
