import { movesWhole } from './backup';

describe('a backup, restored to another data folder', () => movesWhole(async () => ''));
