import { Component, fromCondaForge, installMissing } from '@wakil/cluster';
import { join } from 'node:path';

const component = new Component('Kubernetes 1.34, Compose and Node 24', 'deploy-1.34');
const packages = ['kubernetes-server=1.34', 'kubernetes-client=1.34', 'etcd', 'docker-compose', 'nodejs=24'];

export default async function install(): Promise<void> {
  await installMissing([{ component, install: (dir) => fromCondaForge(join(dir, 'prefix'), ...packages) }]);
  process.env.DEPLOY_BIN = join(component.dir, 'prefix/bin');
}
