import type { ServerResponse } from 'node:http';
import { type ServiceName, SERVICES } from '@wakil/contracts';
import { LOOPBACK } from '../processes/ports';

/** Several processes' metrics as one page, on which each sample names its replica. */
function mergeMetrics(pages: [replica: string, text: string][]): string {
  const families = new Map<string, string[]>();
  for (const [replica, text] of pages) {
    for (const [, head = '', body = ''] of text.matchAll(/^(# HELP .*\n# TYPE .*\n)((?:\w.*\n)*)/gm)) {
      const labelled = body.replace(/^(\w+)(\{| )/gm, (_, name: string, next: string) =>
        next === '{' ? `${name}{replica="${replica}",` : `${name}{replica="${replica}"} `,
      );
      families.set(head, [...(families.get(head) ?? []), labelled]);
    }
  }
  return [...families].map(([head, bodies]) => head + bodies.join('')).join('\n');
}

/** In Kubernetes each pod is scraped. Here there is one address for all of them. */
export async function answerMetrics(
  ports: Record<ServiceName, number[]>,
  authorization: string | undefined,
  response: ServerResponse,
): Promise<void> {
  const asked = SERVICES.flatMap((service) =>
    ports[service].map(async (port, index) => {
      const headers = authorization ? { authorization } : undefined;
      const reply = await fetch(`http://${LOOPBACK}:${port}/metrics`, {
        headers,
        signal: AbortSignal.timeout(8000),
      });
      return { replica: `${service}-${index + 1}`, reply, text: await reply.text() };
    }),
  );
  const answers = (await Promise.allSettled(asked)).flatMap((one) =>
    one.status === 'fulfilled' ? [one.value] : [],
  );
  const pages = answers.filter(({ reply }) => reply.ok);
  const first = pages[0] ?? answers[0];
  response
    .writeHead(first?.reply.status ?? 503, {
      'content-type': first?.reply.headers.get('content-type') ?? 'text/plain',
    })
    .end(pages.length ? mergeMetrics(pages.map(({ replica, text }) => [replica, text])) : first?.text);
}
