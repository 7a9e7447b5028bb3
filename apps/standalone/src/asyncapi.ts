import { VERSION } from '@wakil/service';
import { asyncApiDocument } from './asyncapi-document';

export const ASYNCAPI_FILE = 'docs/asyncapi.json';

export const asyncApiText = (): string => `${JSON.stringify(asyncApiDocument(VERSION), null, 2)}\n`;
