import { readFileSync } from 'node:fs';
import { OPENAPI_FILE, openApiText } from './openapi';

it('has an OpenAPI document that matches the routes (`npm run generate` renews it)', async () => {
  expect(readFileSync(OPENAPI_FILE, 'utf8')).toBe(await openApiText());
});
