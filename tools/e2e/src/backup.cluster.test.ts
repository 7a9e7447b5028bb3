import { movesWhole } from './backup';
import { createDatabase } from './new-database';

describe('a backup, restored to PostgreSQL', () => movesWhole(createDatabase));
