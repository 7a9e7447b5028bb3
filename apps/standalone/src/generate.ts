import { writeFileSync } from 'node:fs';
import { ASYNCAPI_FILE, asyncApiText } from './documents/asyncapi';
import { schemaFiles } from './documents/file-schemas';
import { OPENAPI_FILE, openApiText } from './documents/openapi';

writeFileSync(OPENAPI_FILE, await openApiText());
writeFileSync(ASYNCAPI_FILE, asyncApiText());
for (const [file, text] of schemaFiles()) writeFileSync(`docs/${file}`, text);
