import { Teardown } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import { loadAll } from 'js-yaml';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { startApiServer } from './api-server';
import { routes, unreadIn } from './expected';
import { output, useFolder } from './programs';

const teardown = new Teardown();
afterAll(teardown.run);
const folder = useFolder();
let dryRun: (text: string) => string;

beforeAll(async () => {
  const kubectl = await startApiServer(folder, teardown);
  kubectl(['apply', '--filename=k8s/base/namespace.yaml']);
  dryRun = (text) => kubectl(['apply', '--filename=-', '--dry-run=server', '--warnings-as-errors'], text);
});

const SECRET = { WAKIL_MASTER_KEY: 'k'.repeat(32), DATABASE_URL: 'postgres://wakil@postgres/wakil' };

describe.each([
  ['development', SECRET, []],
  // pg itself reads PGSSLMODE.
  ['production', { ...SECRET, KAFKA_USERNAME: 'wakil', KAFKA_PASSWORD: 'password' }, ['PGSSLMODE']],
])('the %s overlay', (overlay, secret, unread) => {
  const text = output('kubectl', ['kustomize', `k8s/overlays/${overlay}`]);
  const objects: any[] = loadAll(text);
  const ofKind = (wanted: string) => objects.filter(({ kind }) => kind === wanted);

  it('is accepted under the restricted level, and would not be with an open container', () => {
    expect(dryRun(text).trim().split('\n')).toHaveLength(objects.length);
    expect(() =>
      dryRun(text.replace('allowPrivilegeEscalation: false', 'allowPrivilegeEscalation: true')),
    ).toThrow('restricted');
  });

  it.each(SERVICES)('runs, serves, scales and guards %s', (service) => {
    const name = `wakil-${service}`;
    const specOf = (kind: string) => ofKind(kind).find(({ metadata }) => metadata.name === name).spec;
    const own = { 'app.kubernetes.io/component': service };
    expect([
      specOf('Deployment').template.metadata.labels,
      specOf('Service').selector,
      specOf('PodDisruptionBudget').selector.matchLabels,
    ]).toMatchObject([own, own, own]);
    expect(specOf('HorizontalPodAutoscaler').scaleTargetRef.name).toBe(name);
  });

  it('sends every route to the service that has it', () => {
    const { paths } = ofKind('Ingress')[0].spec.rules[0].http;
    const ownerOf = (route: string) =>
      paths.find(({ path }) => path === '/' || `${route}/`.startsWith(`${path}/`)).backend.service.name;
    expect(routes.length).toBeGreaterThan(50);
    expect(routes.map(([route]) => [route, ownerOf(route).replace('wakil-', '')])).toEqual(routes);
  });

  it('gives every pod settings that the services take, and holds no secret', () => {
    const [{ data, metadata }] = ofKind('ConfigMap');
    expect(unreadIn({ ...data, ...secret })).toEqual(unread);
    for (const { spec } of [...ofKind('Deployment'), ...ofKind('Job')])
      expect(spec.template.spec.containers[0].envFrom[0].configMapRef.name).toBe(metadata.name);
    expect(ofKind('Secret')).toEqual([]);
  });
});

it('the gateway component sends every route to its service, in place of the Ingress', () => {
  const from = (path: string) => relative(folder, `k8s/${path}`);
  const overlay = { resources: [from('overlays/production')], components: [from('components/gateway')] };
  writeFileSync(join(folder, 'kustomization.yaml'), JSON.stringify(overlay));
  const objects: any[] = loadAll(output('kubectl', ['kustomize', folder]));
  const [route, ...others] = objects.filter(({ kind }) => kind === 'HTTPRoute' || kind === 'Ingress');
  const ownerOf = (path: string) =>
    route.spec.rules.find(
      ({
        matches: [
          {
            path: { value },
          },
        ],
      }) => value === '/' || `${path}/`.startsWith(`${value}/`),
    ).backendRefs[0].name;
  expect([route.metadata.namespace, others]).toEqual(['wakil', []]);
  expect(routes.map(([path]) => [path, ownerOf(path).replace('wakil-', '')])).toEqual(routes);
});
