import { DEFAULT_OWNER, ROUTE_PREFIXES } from '@wakil/contracts';
import { readFileSync } from 'node:fs';

const GENERATED = /^( *)(# Written by `npm run generate`.*\n)[^]*?^( *# End of what is generated\.)$/m;

const ROUTES = [...ROUTE_PREFIXES, ['/', DEFAULT_OWNER] as const];

const LINES = {
  'docker/nginx.conf': [
    ...ROUTE_PREFIXES.map(([prefix, owner]) => `~^${prefix.replaceAll('.', '[.]')}(/|$) ${owner};`),
    `default ${DEFAULT_OWNER};`,
  ],
  'k8s/base/ingress.yaml': ROUTES.flatMap(([prefix, owner]) => [
    `- path: ${prefix}`,
    '  pathType: Prefix',
    `  backend: { service: { name: wakil-${owner}, port: { name: http } } }`,
  ]),
  'k8s/components/gateway/route.yaml': ROUTES.flatMap(([prefix, owner]) => [
    `- matches: [{ path: { type: PathPrefix, value: ${prefix} } }]`,
    `  backendRefs: [{ name: wakil-${owner}, port: 80 }]`,
    '  timeouts: { request: 10m }',
  ]),
};

/** Each file that routes by prefix, and its text with the part between its two marks made anew. */
export const routingFiles = (): [file: string, text: string][] =>
  Object.entries(LINES).map(([file, lines]) => {
    const text = readFileSync(file, 'utf8');
    if (!GENERATED.test(text)) throw new Error(`${file} has lost the comments that mark its generated part.`);
    const renew = (_: string, indent: string, start: string, end: string) =>
      indent + start + lines.map((line) => `${indent}${line}\n`).join('') + end;
    return [file, text.replace(GENERATED, renew)];
  });
