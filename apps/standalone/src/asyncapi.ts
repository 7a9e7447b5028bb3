import { asyncApiDocument } from '@wakil/service';
import { readFileSync } from 'node:fs';

export const ASYNCAPI_FILE = 'docs/asyncapi.json';

export function asyncApiText(): string {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  return `${JSON.stringify(asyncApiDocument(version), null, 2)}\n`;
}
