// People paste a host alone, a base URL or a whole endpoint. Each leads to the same place.
import { type Provider, PROVIDER_URLS } from '@wakil/contracts';

const AZURE_HOST = /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/;
const ENDPOINT = /(\/chat\/completions|\/messages|\/responses|\/models\/[^/]+:\w+)?\/*$/;

/** The provider that a URL plainly belongs to. Gemini and Azure also have OpenAI-compatible paths. */
function providerAt(hostname: string, path: string): Provider {
  if (/^(\w+\.)?api\.openai\.com$/.test(hostname)) return 'openai';
  if (hostname === 'api.anthropic.com') return 'anthropic';
  if (hostname === 'generativelanguage.googleapis.com' && !path.endsWith('/openai')) return 'gemini';
  return AZURE_HOST.test(hostname) && /^(\/openai(\/v1)?)?$/.test(path) ? 'azure' : 'openai-compatible';
}

export function addressOf(
  url: string,
  given?: Provider,
): { provider: Provider; baseUrl: string; query: string } {
  const { origin, hostname, pathname, searchParams } = new URL(url);
  let path = pathname.replace(ENDPOINT, '');
  const atHost = providerAt(hostname, path);
  const provider = given ?? atHost;
  const own = PROVIDER_URLS[atHost];
  if (own && !path) path = new URL(own).pathname;
  if (provider === 'gemini') searchParams.delete('alt');
  if (provider === 'azure') {
    // Azure's v1 API takes the deployment as the model's name, and no dated version.
    path = path.replace(/^$|\/openai(\/deployments\/[^/]+)?$/, '/openai/v1');
    if (path.endsWith('/openai/v1')) searchParams.delete('api-version');
  }
  return { provider, baseUrl: origin + path, query: searchParams.toString() };
}
