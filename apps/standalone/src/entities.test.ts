import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { services } from './services';

let server;
beforeAll(async () => {
  server = await openEmptyDatabase();
});
afterAll(() => server.close());

describe.each(services)('the schema that the migrations of $name make', ({ name, entities, migrations }) => {
  let db;
  beforeAll(async () => {
    db = await Database.open(server, { schema: name, entities, migrations });
  });

  it('has an entity for each table', async () => {
    const tables = await db.rows(
      `SELECT tablename FROM pg_tables WHERE schemaname = $1 AND tablename <> 'migrations'`,
      [name],
    );
    const described = db.manager.dataSource.entityMetadatas.map(({ tableName }) => tableName);
    expect(described.sort()).toEqual(tables.map(({ tablename }) => tablename).sort());
  });

  it('is as the entities say, so TypeORM finds nothing to change', async () => {
    // TypeORM learns a generated column's expression only from a table of its own.
    await db.rows(`
      CREATE TABLE ${name}.typeorm_metadata AS
      SELECT 'GENERATED_COLUMN' AS type, table_catalog::text AS database, table_schema::text AS schema, table_name::text AS "table",
        column_name::text AS name, trim(regexp_replace(generation_expression, '\\s+', ' ', 'g')) AS value
      FROM information_schema.columns WHERE generation_expression IS NOT NULL`);
    const { upQueries } = await db.manager.dataSource.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });
});
