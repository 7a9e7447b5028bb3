import { isUnder, ownerOfPath, type ServiceName, SERVICES } from '@wakil/contracts';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { byService } from '../by-service';
import { listen, LOOPBACK, urlOf } from '../processes/ports';
import { answerUnavailable, forward } from './forward';
import { forwardedHeaders } from './headers';
import { answerMetrics } from './metrics';
import { Replicas } from './replicas';
import { UpstreamAgent } from './upstream-agent';

export interface ProxyOptions {
  host?: string;
  port: number;
  /** The loopback ports of each service's replicas. */
  ports: Record<ServiceName, number[]>;
  trustedProxies?: string[];
}

const PROBE_MS = 1000;

/** What an ingress does in Kubernetes: sends each route prefix to a replica of the service that owns it. */
export async function startProxy({ host = LOOPBACK, port, ports, trustedProxies = [] }: ProxyOptions) {
  const replicas = byService((service) => new Replicas(ports[service]));
  const headersFor = forwardedHeaders(trustedProxies);
  const agent = new UpstreamAgent();
  const probe = () => Promise.all(SERVICES.map((service) => replicas[service].probe()));

  async function answerReadiness(response: ServerResponse): Promise<void> {
    const ready = await probe();
    const waiting = SERVICES.filter((_, index) => !ready[index]);
    if (waiting.length) answerUnavailable(response, `Not ready: ${waiting.join(', ')}.`);
    else response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}');
  }

  const server = createServer({ keepAliveTimeout: 72_000 }, (request, response) => {
    const path = request.url ?? '';
    if (isUnder('/readyz', path)) return void answerReadiness(response);
    if (isUnder('/metrics', path)) return void answerMetrics(ports, request.headers.authorization, response);
    const service = ownerOfPath(path);
    forward({ request, response, service, agent, replicas: replicas[service], headers: headersFor(request) });
  });
  const url = urlOf(host, await listen(server, host, port, 'WAKIL_PORT'));
  const timer = setInterval(() => void probe(), PROBE_MS);
  return {
    url,
    probe,
    stop: async (): Promise<void> => {
      clearInterval(timer);
      server.close().closeAllConnections();
      agent.destroy();
      await once(server, 'close');
    },
  };
}
