import { asyncApiDocument, VERSION } from '@wakil/service';

export const ASYNCAPI_FILE = 'docs/asyncapi.json';

export const asyncApiText = (): string => `${JSON.stringify(asyncApiDocument(VERSION), null, 2)}\n`;
