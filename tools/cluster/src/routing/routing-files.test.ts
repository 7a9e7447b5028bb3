import { readFileSync } from 'node:fs';
import { routingFiles } from './routing-files';

it.each(routingFiles())(
  'has a %s that matches the route prefixes (`npm run generate` renews it)',
  (file, text) => {
    expect(readFileSync(file, 'utf8')).toBe(text);
  },
);
