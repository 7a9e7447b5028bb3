import type { Cause, Named } from '../wording';

/** `expected` is JSON, and `seen` is one of the `success.saw_` faults. */
interface Compared {
  path: string;
  expected: string;
  seen: Cause;
}

export const SUCCESS_FAULTS = {
  'success.saw_nothing': 'it was missing',
  'success.saw_list': ({ length }: { length: number }) => `it was a list of ${length}`,
  'success.saw_object': 'it was an object',
  'success.saw_value': ({ value }: { value: string }) => `it was ${value}`,
  'success.status': ({ wanted, status }: { wanted: string[]; status: number }) =>
    `the status must be ${wanted.join(' or ')}, but it was ${status}`,
  'success.saw_text': 'the reply is neither JSON nor XML',
  'success.must_equal': ({ path, expected, seen }: Compared) => `${path} must equal ${expected}, but ${seen}`,
  'success.must_differ': ({ path, expected, seen }: Compared) =>
    `${path} must differ from ${expected}, but ${seen}`,
  'success.must_contain': ({ path, expected, seen }: Compared) =>
    `${path} must contain ${expected}, but ${seen}`,
  'success.must_be_greater': ({ path, expected, seen }: Compared) =>
    `${path} must be greater than ${expected}, but ${seen}`,
  'success.must_be_at_least': ({ path, expected, seen }: Compared) =>
    `${path} must be at least ${expected}, but ${seen}`,
  'success.must_be_less': ({ path, expected, seen }: Compared) =>
    `${path} must be less than ${expected}, but ${seen}`,
  'success.must_be_at_most': ({ path, expected, seen }: Compared) =>
    `${path} must be at most ${expected}, but ${seen}`,
  'success.must_exist': ({ path, seen }: Omit<Compared, 'expected'>) => `${path} must exist, but ${seen}`,
  'success.must_not_exist': ({ path, seen }: Omit<Compared, 'expected'>) =>
    `${path} must not exist, but ${seen}`,
  'success.failed': ({ index, cause }: { index: number; cause: Cause }, named: Named) =>
    `${named(`success[${index}]`)} failed: ${cause}`,
  'success.not_met': ({ index, cause }: { index: number; cause: Cause }, named: Named) =>
    `${named(`success[${index}]`)} was not met: ${cause}`,
};
