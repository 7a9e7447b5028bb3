import { ConsoleLogger, Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { readSettings, StartupError } from '@wakil/settings';
import type { Service } from '../define-service';
import { type Server, startServer } from './start-server';

function fail(error: unknown): never {
  console.error(error instanceof StartupError ? error.message : describeError(error));
  process.exit(1);
}

/** A server's life as a process: a plain message if it cannot start, and a clean stop on a signal. */
export async function runProcess(label: string, start: () => Promise<Server>): Promise<void> {
  const logger = new ConsoleLogger({ json: !process.stdout.isTTY, logLevels: ['fatal', 'error', 'warn'] });
  Logger.overrideLogger(logger);
  const server = await start().catch(fail);
  // Only now, since at this level Nest lists every route as it starts.
  logger.setLogLevels(['log']);
  let closing: Promise<never> | undefined;
  // A terminal and npm may both pass on one Ctrl-C.
  const close = () => void (closing ??= server.close().then(() => process.exit(0), fail));
  process.on('SIGINT', close).on('SIGTERM', close);
  await server.whenReady();
  console.log(`${label} is ready at ${server.url}`);
}

/** The entry point of a service in a process of its own. */
export const runAlone = (service: Service): Promise<void> =>
  runProcess(`Wakil's ${service.name} service`, async () =>
    startServer(service.name, [service], readSettings(process.env, { alone: true })),
  );
