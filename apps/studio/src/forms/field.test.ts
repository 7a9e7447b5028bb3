import '../language/testing/in-japanese';
import { movedFaults } from './field';

const faults: any[] = ['action.request.url', 'args.id', 'agent.actions[1].rules[0]', 'actionId'].map(
  (path) => ({ path }),
);

it.each([
  ['action', 'actions[2]', ['actions[2].request.url']],
  ['agent', '', ['actions[1].rules[0]']],
])("gives a test's faults under %s the paths of the draft's controls", (from, to, paths) =>
  expect(movedFaults(faults, from, to).map(({ path }) => path)).toEqual(paths),
);
