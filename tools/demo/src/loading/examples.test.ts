import { Agent, readShape } from '@wakil/contracts';
import { readExamples } from './examples';

const SAMPLE = 'http://127.0.0.1:9000';

test('the example agents fit the contract, and call the sample API', () => {
  const agents = readExamples('agents', SAMPLE);
  expect(Object.keys(agents).sort()).toEqual(['bank', 'shop', 'shop-ja']);
  for (const [id, definition] of Object.entries(agents)) {
    const { allowedHosts, actions } = readShape(Agent, definition);
    expect(allowedHosts).toEqual(['127.0.0.1']);
    for (const { request } of actions.filter(({ type }) => type === 'http'))
      expect(request.url).toContain(`${SAMPLE}/${id.replace('-', '/')}/`);
  }
});
