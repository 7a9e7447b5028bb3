import { writeFileSync } from 'node:fs';
import { routingFiles } from './routing-files';

for (const [file, text] of routingFiles()) writeFileSync(file, text);
