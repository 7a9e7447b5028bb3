import { readFileSync } from 'node:fs';
import { ASYNCAPI_FILE, asyncApiText } from './asyncapi';

it('has an AsyncAPI document that matches the events (`npm run generate` renews it)', () => {
  expect(readFileSync(ASYNCAPI_FILE, 'utf8')).toBe(asyncApiText());
});
