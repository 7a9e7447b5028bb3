import { freePort, NGINX, Program, type Teardown } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';

type Handler = (service: string, request: IncomingMessage, response: ServerResponse) => unknown;

/** As in Compose, every service has an address of its own and the same port. */
const addressOf = (service: string) => [127, 0, 1, 1 + SERVICES.findIndex((one) => one === service)];

const HEADER_BYTES = 12;
const TYPE_A = 1;

/** Plays Docker's DNS, for names of one label. Resolves to its port. */
async function startResolver(teardown: Teardown): Promise<number> {
  const socket = createSocket('udp4').on('message', (query, from) => {
    const nameEnd = HEADER_BYTES + 1 + query.readUInt8(HEADER_BYTES);
    const name = query.toString('ascii', HEADER_BYTES + 1, nameEnd);
    const isA = query.readUInt16BE(nameEnd + 1) === TYPE_A;
    const head = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, Number(isA), 0, 0, 0, 0];
    const answer = isA ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 60, 0, 4, ...addressOf(name)] : [];
    const question = query.subarray(HEADER_BYTES, nameEnd + 5);
    socket.send(Buffer.from([...head, ...question, ...answer]), from.port, from.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  teardown.add(() => socket.close());
  return socket.address().port;
}

/** A real nginx with docker/nginx.conf, in front of a stand-in for each service. Resolves to its URL. */
export async function startNginx(folder: string, teardown: Teardown, handle: Handler): Promise<string> {
  NGINX.require();
  const [port, servicePort] = [await freePort(), await freePort()];
  for (const service of SERVICES) {
    const server = createServer((request, response) => void handle(service, request, response));
    await once(server.listen(servicePort, addressOf(service).join('.')), 'listening');
    teardown.add(() => server.close().closeAllConnections());
  }

  let site = readFileSync('docker/nginx.conf', 'utf8');
  for (const [inCompose, here] of Object.entries({
    'listen 8080': `listen 127.0.0.1:${port}`,
    'resolver 127.0.0.11': `resolver 127.0.0.1:${await startResolver(teardown)}`,
    '$service:3000': `$service:${servicePort}`,
  })) {
    if (!site.includes(inCompose)) throw new Error(`docker/nginx.conf no longer has "${inCompose}".`);
    site = site.replace(inCompose, () => here);
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    // Only root heeds `user`, whose default names a group that Debian lacks.
    `user root; daemon off; master_process off; pid nginx.pid; error_log stderr; events {} http { ${temporary.join(' ')}\n${site}}`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = new Program('nginx', join(NGINX.dir, 'prefix/sbin/nginx'), args);
  teardown.add(() => nginx.stop());
  const url = `http://127.0.0.1:${port}`;
  await nginx.until(() => fetch(url).catch(() => undefined));
  return url;
}
