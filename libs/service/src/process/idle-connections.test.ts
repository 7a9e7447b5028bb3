import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { watchIdleConnections } from './idle-connections';

it('lets a server close once its replies are out, though its clients keep their connections', async () => {
  const server = createServer({ keepAliveTimeout: 600_000 });
  const endIdleConnections = watchIdleConnections(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const open = () => connect((server.address() as AddressInfo).port, '127.0.0.1');
  const silent = open();
  await once(server, 'connection');
  const asking = open();
  asking.write('GET / HTTP/1.1\r\nHost: wakil\r\n\r\n');
  const [, response] = await once(server, 'request');

  endIdleConnections();
  const closed = once(server.close(), 'close');
  response.end('done');

  expect(await Promise.all([text(silent), text(asking)])).toEqual(['', expect.stringMatching(/done$/)]);
  await closed;
});
