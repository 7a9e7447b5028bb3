import { openApiDocument, VERSION } from '@wakil/service';
import { services } from './services';

export const OPENAPI_FILE = 'docs/openapi.json';

export const openApiText = (): string => `${JSON.stringify(openApiDocument(services, VERSION), null, 2)}\n`;
