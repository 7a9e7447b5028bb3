import { writeFileSync } from 'node:fs';
import { ASYNCAPI_FILE, asyncApiText } from './asyncapi';
import { schemaFiles } from './files/kinds';
import { OPENAPI_FILE, openApiText } from './openapi';

writeFileSync(OPENAPI_FILE, openApiText());
writeFileSync(ASYNCAPI_FILE, asyncApiText());
for (const [file, text] of schemaFiles()) writeFileSync(`docs/${file}`, text);
