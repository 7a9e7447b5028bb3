// The least that does the job and keeps a record: Nest on Fastify, one group commit, and no checks.
import 'reflect-metadata';
import { Body, Controller, HttpCode, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Batcher } from '@wakil/background';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { Pool } from 'undici';

const { BENCH_KEY = '', BENCH_UPSTREAM = '', DATABASE_URL, PORT = '' } = process.env;
const upstream = new Pool(BENCH_UPSTREAM);
const database = new pg.Pool({ connectionString: DATABASE_URL });
await database.query('CREATE TABLE IF NOT EXISTS floor_runs (id uuid PRIMARY KEY, result text NOT NULL)');

const record = new Batcher<string>(
  (results) =>
    database.query('INSERT INTO floor_runs SELECT * FROM unnest($1::uuid[], $2::text[])', [
      results.map(() => randomUUID()),
      results,
    ]),
  { maxWeight: 1000, weigh: () => 1 },
);

@Controller()
class RunsController {
  @Post('/runs')
  @HttpCode(200)
  async run(@Body() { id }: { id: string }): Promise<object> {
    const { body } = await upstream.request({
      method: 'GET',
      path: `/orders/${id}`,
      headers: { 'x-api-key': BENCH_KEY },
    });
    const text = await body.text();
    await record.add(text);
    return { status: 'completed', result: JSON.parse(text) as unknown };
  }
}

@Module({ controllers: [RunsController] })
class FloorModule {}

await (
  await NestFactory.create(FloorModule, new FastifyAdapter(), { logger: false })
).listen(PORT, '127.0.0.1');
