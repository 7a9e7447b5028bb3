import { readFileSync } from 'node:fs';
import { schemaFiles } from './file-schemas';

it.each(schemaFiles())(
  'has a docs/%s that matches the shapes (`npm run generate` renews it)',
  (file, text) => {
    expect(readFileSync(`docs/${file}`, 'utf8')).toBe(text);
  },
);
