import { ConsoleLogger, Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { isDamage, isOutage } from '@wakil/database/opening';
import { readSettings, StartupError } from '@wakil/settings';
import type { Service } from '../define-service';
import type { Server } from './serve-on';
import { startServer } from './start-server';

/** Time for the requests under way to get their refusals. */
const LAST_REPLIES_MS = 1000;

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof StartupError) return error.message;
  if (isDamage(error)) return `The database is damaged: ${error.message}. Restore a backup.`;
  return isOutage(error) ? `The database cannot be used: ${error.message}` : describeError(error);
}

function fail(error: unknown): never {
  console.error(explain(error));
  process.exit(1);
}

async function stop(server: Server): Promise<never> {
  const { closesWithinMs: ms, failed } = server;
  setTimeout(fail, ms, `Wakil did not finish its work within ${ms / 1000} s of the signal, and has stopped.`);
  await server.close().catch(fail);
  return failed?.aborted ? fail(failed.reason) : process.exit(0);
}

/** A server's life as a process: a plain message if it cannot start or go on, and a clean stop on a signal. */
export async function runProcess(label: string, start: () => Promise<Server>): Promise<void> {
  const logger = new ConsoleLogger({ json: !process.stdout.isTTY, logLevels: ['fatal', 'error', 'warn'] });
  Logger.overrideLogger(logger);
  const server = await start().catch(fail);
  // Only now, since at this level Nest lists every route as it starts.
  logger.setLogLevels(['log']);
  let closing: Promise<never> | undefined;
  // A terminal and npm may both pass on one Ctrl-C.
  const close = () => void (closing ??= stop(server));
  const giveUp = () => setTimeout(fail, LAST_REPLIES_MS, server.failed?.reason);
  if (server.failed?.aborted) giveUp();
  server.failed?.addEventListener('abort', giveUp);
  process.on('SIGINT', close).on('SIGTERM', close);
  await server.whenReady();
  console.log(`${label} is ready at ${server.url}`);
}

/** The entry point of a service in a process of its own. */
export const runAlone = (service: Service): Promise<void> =>
  runProcess(`Wakil's ${service.name} service`, async () =>
    startServer(service.name, () => [service], readSettings(process.env, { alone: true })),
  );
