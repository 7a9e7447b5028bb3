import { freePort, Program, type Teardown } from '@wakil/cluster';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, output } from './programs';

/** A Kubernetes API server with no nodes, on loopback. Gives `kubectl` for it. */
export async function startApiServer(cwd: string, teardown: Teardown) {
  const [clients, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const [port, token] = [await freePort(), randomUUID()];
  writeFileSync(
    join(cwd, 'key'),
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
  );
  writeFileSync(join(cwd, 'tokens'), `${token},admin,1,system:masters`);
  const start = (name: string, flags: object) => {
    const program = new Program(
      name,
      bin(name),
      Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`),
      { cwd },
    );
    teardown.add(() => program.stop('SIGKILL'));
    return program;
  };
  start('etcd', {
    'listen-client-urls': clients,
    'advertise-client-urls': clients,
    'listen-peer-urls': peers,
    'initial-advertise-peer-urls': peers,
    'initial-cluster': `default=${peers}`,
  });
  const server = start('kube-apiserver', {
    'etcd-servers': clients,
    'cert-dir': 'certs',
    'secure-port': port,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'token-auth-file': 'tokens',
    'authorization-mode': 'RBAC',
    'service-cluster-ip-range': '10.0.0.0/24',
    'service-account-key-file': 'key',
    'service-account-signing-key-file': 'key',
    'service-account-issuer': 'https://127.0.0.1',
  });
  const access = [
    `--server=https://127.0.0.1:${port}`,
    `--token=${token}`,
    `--certificate-authority=${join(cwd, 'certs/apiserver.crt')}`,
  ];
  const kubectl = (args: string[], input?: string) =>
    output('kubectl', [...access, `--cache-dir=${cwd}/cache`, ...args], { input, env: { HOME: cwd } });
  await server.until(() =>
    Promise.resolve(['get', '--raw=/readyz'])
      .then(kubectl)
      .catch(() => undefined),
  );
  return kubectl;
}
