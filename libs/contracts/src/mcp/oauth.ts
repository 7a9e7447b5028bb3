// The messages of OAuth, by which an MCP client gets its tokens. Their fields have the names that the RFCs give them.
import { because } from '@wakil/phrases';
import { Choice, Flag, Text, Whole } from '../shapes/fields';

export const ACCESS_TOKEN_PREFIX = 'wka_';
export const MAX_CLIENT_ID = 4000;
export const GRANT_TYPES = ['authorization_code', 'refresh_token'];

const MAX_URL = 2000;
const CHALLENGE = { pattern: /^[\w-]{43}$/, reason: because('mcp.bad_challenge') };
const VERIFIER = { pattern: /^[\w.~-]{43,128}$/, reason: because('mcp.bad_verifier') };

/** RFC 9728. */
export class ResourceMetadata {
  @Text() resource!: string;
  @Text() resource_name!: string;
  @Text({ list: true }) authorization_servers!: string[];
  @Text({ list: true }) bearer_methods_supported!: string[];
}

/** RFC 8414. */
export class AuthorizationServerMetadata {
  @Text() issuer!: string;
  @Text() authorization_endpoint!: string;
  @Text() token_endpoint!: string;
  @Text() registration_endpoint!: string;
  @Text() revocation_endpoint!: string;
  @Text({ list: true }) response_types_supported!: string[];
  @Text({ list: true }) response_modes_supported!: string[];
  @Text({ list: true }) grant_types_supported!: string[];
  @Text({ list: true }) code_challenge_methods_supported!: string[];
  @Text({ list: true }) token_endpoint_auth_methods_supported!: string[];
  @Text({ list: true }) revocation_endpoint_auth_methods_supported!: string[];
  @Flag() authorization_response_iss_parameter_supported!: boolean;
  @Flag() client_id_metadata_document_supported!: boolean;
}

/** RFC 7591. */
export class ClientMetadata {
  static readonly ignoresUnknown = true;

  @Text({ optional: true, max: 200 }) client_name?: string;
  @Text({ max: MAX_URL, list: { min: 1, max: 20 } }) redirect_uris!: string[];
}

export class RegisteredClient extends ClientMetadata {
  @Text() client_id!: string;
  @Choice(['none']) token_endpoint_auth_method!: 'none';
  @Text({ list: true }) grant_types!: string[];
  @Text({ list: true }) response_types!: string[];
}

/** What a client publishes at the URL that is its id. */
export class ClientDocument extends ClientMetadata {
  @Text() client_id!: string;
  @Text({ optional: true }) token_endpoint_auth_method?: string;
  @Text({ optional: true, list: true }) token_endpoint_auth_methods_supported?: string[];
}

export class AuthorizationRequest {
  static readonly ignoresUnknown = true;

  @Choice(['code']) response_type!: 'code';
  @Text({ max: MAX_CLIENT_ID }) client_id!: string;
  @Text({ max: MAX_URL }) redirect_uri!: string;
  @Text({ format: CHALLENGE }) code_challenge!: string;
  @Choice(['S256']) code_challenge_method!: 'S256';
  @Text({ optional: true, max: MAX_URL }) state?: string;
  @Text({ optional: true, max: MAX_URL }) resource?: string;
}

export class TokenRequest {
  static readonly ignoresUnknown = true;

  @Text({ max: 200, description: GRANT_TYPES.join(' or ') }) grant_type!: string;
  @Text({ max: MAX_CLIENT_ID }) client_id!: string;
  @Text({ optional: true, max: 200 }) code?: string;
  @Text({ optional: true, format: VERIFIER }) code_verifier?: string;
  @Text({ optional: true, max: MAX_URL }) redirect_uri?: string;
  @Text({ optional: true, max: 200 }) refresh_token?: string;
  @Text({ optional: true, max: MAX_URL }) resource?: string;
}

export class IssuedTokens {
  @Text() access_token!: string;
  @Choice(['Bearer']) token_type!: 'Bearer';
  @Whole() expires_in!: number;
  @Text() refresh_token!: string;
}

/** RFC 7009. */
export class RevocationRequest {
  static readonly ignoresUnknown = true;

  @Text({ max: 200, description: 'An access token or a refresh token' }) token!: string;
}
