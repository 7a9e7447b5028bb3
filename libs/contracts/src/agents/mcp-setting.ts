import { Flag, Text } from '../shapes/fields';
import { HOST } from '../shapes/formats';

export class McpSetting {
  @Flag({
    optional: true,
    description: "People may connect an MCP client by OAuth, with the agent's own login",
  })
  oauth?: boolean;
  @Text({
    optional: true,
    format: HOST,
    max: 253,
    list: { max: 1000 },
    description: 'The only hosts that a client may return to or be described at. Any, unless some are given',
  })
  clientHosts?: string[];
}
