import type { Tool } from './prompt';

const MAX_DESCRIPTION = 120;

interface Schema {
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}

const shortened = (text: string) => text.slice(0, MAX_DESCRIPTION).toWellFormed();

function bare({ description, properties, items, ...rest }: Schema): Schema {
  const needed = Object.entries(properties ?? {}).filter(([name]) => rest.required?.includes(name));
  return {
    ...rest,
    description: description && shortened(description),
    properties: properties && Object.fromEntries(needed.map(([name, member]) => [name, bare(member)])),
    items: items && bare(items),
  };
}

/** The tool with only its required arguments, and only the start of each description. */
export const bareTool = ({ name, description, schema }: Tool): Tool => ({
  name,
  description: shortened(description),
  schema: bare(schema),
});
