import { Injectable } from '@nestjs/common';
import { type Agent, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { publicOriginOf, Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';
import { OAuthRefusal } from './oauth-refusal';

/** Each agent is an authorization server of its own, with one resource: its MCP endpoint. */
export interface AuthorizationServer {
  agentId: string;
  agentSince: number;
  agent: Agent;
  issuer: string;
  resource: string;
}

/** A client that names no resource gets the only one there is. */
export function requireResource({ resource }: AuthorizationServer, named = resource): void {
  if (URL.parse(named)?.href.replace(/\/$/, '') !== URL.parse(resource)?.href)
    throw new OAuthRefusal('invalid_target', because('mcp.other_resource', { resource }));
}

@Injectable()
export class AuthorizationServers {
  constructor(
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {}

  of(agentId: string, request: FastifyRequest): AuthorizationServer {
    const published = this.replica.find(agentId);
    // One answer for every refusal, so that it does not tell which agents exist.
    if (!published?.agent.mcp?.oauth) throw new Problem('not_found', because('mcp.oauth_off'));
    const origin = publicOriginOf(request, this.settings);
    return {
      agentId,
      agentSince: published.since,
      agent: published.agent,
      issuer: `${origin}/oauth/${agentId}`,
      resource: `${origin}/mcp/${agentId}`,
    };
  }
}
