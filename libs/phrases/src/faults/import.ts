export const IMPORT_FAULTS = {
  'import.nothing_found':
    'holds no operation or curl command to import; check that the format is the right one',
  'import.bad_base_url': 'must be like https://api.example.com/v1, with no user, query or variable',
  'import.curl_too_long': ({ limit }: { limit: number }) =>
    `may have at most ${limit} characters of curl commands`,
  'import.curl_broken_line': ({ command }: { command: number }) =>
    `has options or a URL on a line of their own after command ${command}; end the line before with \\`,
  'import.too_many_commands': ({ limit }: { limit: number }) => `has more than ${limit} commands; split it`,
  'import.too_many_credentials': 'holds too many different credentials; import fewer commands at once',
  'import.curl_open_quote': ({ line }: { line: number }) =>
    `has a quote that is never closed (at line ${line})`,
  'import.server_has_variables': 'its server URL has variables',
  'import.no_server': 'it names no server, or a relative one',
  'import.not_openapi':
    'is not OpenAPI 2.0, 3.0 or 3.1: it needs "openapi" or "swagger" with that version. Paste the description itself, and not its address',
  'import.too_many_operations': ({ limit }: { limit: number }) =>
    `has more than ${limit} operations; split it`,
  'import.aliases_too_deep': ({ limit }: { limit: number }) =>
    `has aliases that nest deeper than ${limit} levels; use $ref instead`,
  'import.aliases_too_large': ({ limit }: { limit: number }) =>
    `has aliases that expand past ${limit} bytes (WAKIL_MAX_AGENT_BYTES)`,
  'import.replace_no_break_spaces': 'replace its no-break spaces with plain ones',
  'import.bad_yaml': ({ line, text }: { line?: number; text: string }) =>
    `is not valid YAML${line ? ` (at line ${line})` : ''}: ${text}`,
};
