export const MCP_FAULTS = {
  'mcp.bad_origin': "The Origin is not Wakil's own, nor one of the agent's allowedOrigins.",
};
