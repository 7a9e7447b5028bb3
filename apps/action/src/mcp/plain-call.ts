// The SDK builds a server for each request, which costs more than a run. So the usual tool call is read and answered here.
// Whatever is not exactly of this form goes to the SDK, which words every refusal.
import {
  type CallToolResult,
  classifyInboundRequest,
  isJsonContentType,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { IncomingHttpHeaders } from 'node:http';

const CURRENT_REVISION = '2026-07-28';

export interface PlainCall {
  id: string | number;
  name: string;
  args: JsonObject;
  /** A 2025 client sends none. */
  envelope: JsonObject | undefined;
}

const hasOnly = (value: Json | undefined, ...names: string[]): value is JsonObject =>
  isJsonObject(value) && Object.keys(value).every((name) => names.includes(name));

/** A tool's first call, with nothing in its headers or its body that the SDK would refuse or act on. */
export function plainCallIn(headers: IncomingHttpHeaders, body: Json): PlainCall | undefined {
  if (!hasOnly(body, 'jsonrpc', 'id', 'method', 'params')) return undefined;
  const { jsonrpc, id, method, params } = body;
  if (jsonrpc !== '2.0' || method !== 'tools/call' || !hasOnly(params, 'name', 'arguments', '_meta'))
    return undefined;
  const { name, arguments: args = {}, _meta: meta } = params;
  const hasId = typeof id === 'string' || (typeof id === 'number' && Number.isSafeInteger(id));
  if (!hasId || typeof name !== 'string' || !isJsonObject(args)) return undefined;

  const { accept = '', 'content-type': type = null, 'mcp-protocol-version': revision } = headers;
  if (
    !accept.includes('application/json') ||
    !accept.includes('text/event-stream') ||
    !isJsonContentType(type)
  )
    return undefined;
  const era = meta === undefined ? 'legacy' : eraOf(revision, body);
  if (era === 'legacy' && (revision === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(String(revision))))
    return { id, name, args, envelope: undefined };
  const isCurrent =
    revision === CURRENT_REVISION && headers['mcp-method'] === method && headers['mcp-name'] === name;
  return era === 'modern' && isCurrent ? { id, name, args, envelope: meta as JsonObject } : undefined;
}

/** The SDK checks `_meta`. */
const eraOf = (revision: IncomingHttpHeaders[string], body: JsonObject) =>
  classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader: revision?.toString(), body }).kind;

/** The JSON-RPC response, as the SDK words it for the client's revision. */
export function responseTo({ id, envelope }: PlainCall, reply: CallToolResult, serverInfo: object): string {
  const result = envelope
    ? { ...reply, resultType: 'complete', _meta: { ...reply._meta, [SERVER_INFO_META_KEY]: serverInfo } }
    : reply;
  return JSON.stringify({ result, jsonrpc: '2.0', id });
}
