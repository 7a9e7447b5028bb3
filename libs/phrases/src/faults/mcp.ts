export const MCP_FAULTS = {
  'mcp.other_agent': 'This session is with another agent.',
  'mcp.bad_origin': "The Origin is not Wakil's own, nor one of the agent's allowedOrigins.",
};
