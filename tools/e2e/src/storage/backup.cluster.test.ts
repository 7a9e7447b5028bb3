import { movesWhole } from './backup';
import { createDatabase } from '../harness/setup/new-database';

describe('a backup, restored to PostgreSQL', () => movesWhole(createDatabase));
