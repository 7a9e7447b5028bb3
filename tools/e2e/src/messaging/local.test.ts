import { openEmptyDatabase } from '@wakil/database/testing';
import { LocalTransport } from '@wakil/messaging';
import { messagingBehaviour } from './behaviour';

describe('messaging in one process', () =>
  messagingBehaviour(async () => {
    const server = await openEmptyDatabase();
    const transport = new LocalTransport();
    return {
      server,
      sending: transport,
      hearing: transport,
      close: () => server.close(),
    };
  }));
