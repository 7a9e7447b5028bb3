import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Caller, NewRun, VisitorCaller } from '@wakil/contracts';
import { inOrder, stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';

export const QUESTION = 'person';

/** One HTTP request to an agent's MCP endpoint. */
export interface Exchange {
  agentId: string;
  caller: Caller;
  token: string;
  /** Where the person's browser reaches Wakil. */
  origin: string;
}

export interface ToolCall extends Exchange {
  request: NewRun;
  /** What a 2026 client says of itself with each request. */
  envelope: object | undefined;
  /** These two come with a call that is sent again. */
  state?: string;
  inputResponses?: ServerContext['mcpReq']['inputResponses'];
  /** How often the client has sent the call again. */
  rounds: number;
}

/** Whether the caller is a client that its visitor has let in by OAuth. */
export const isGranted = (caller: Caller): caller is VisitorCaller & { isGranted: true } =>
  caller.kind === 'visitor' && caller.isGranted === true;

/** What a `requestState` is bound to: one call of one caller. An access token may be refreshed during a call. */
export const nameOf = ({ caller, token, request }: ToolCall): string =>
  hashToken(`${isGranted(caller) ? caller.id : token} ${stringifyJson(inOrder(request))}`);

/** How the client can reach the person. A 2025 client sends no envelope, and has no way without a session. */
export function elicitationOf(call: ToolCall): { form: boolean; url: boolean } {
  const envelope = call.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const declared = envelope?.[CLIENT_CAPABILITIES_META_KEY]?.elicitation;
  return { form: Boolean(declared && (declared.form ?? !declared.url)), url: Boolean(declared?.url) };
}

/** What the person answered. It is read from the client's own part of the request, which no model writes. */
export function answerOf({ inputResponses }: ToolCall): Record<string, unknown> | 'declined' | undefined {
  const response = inputResponse(inputResponses, QUESTION);
  if (response.kind !== 'elicit') return undefined;
  return response.action === 'accept' ? (response.content ?? {}) : 'declined';
}
