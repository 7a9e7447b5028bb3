// What a start needs first. It loads no TypeORM.
export { beginMaking, holdsDatabase, isUnfinished } from './embedded/database-folder';
export { lockFolder } from './folder-lock';
export { isDamage, isOutage, outlasting } from './outage';
export { openDatabase } from './open-database';
