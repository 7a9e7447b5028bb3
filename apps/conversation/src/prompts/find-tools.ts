import { argsSchema } from '@wakil/placeholders';
import type { Tool } from './prompt';

/**
 * Offered whenever some tools are left out. Matching words cannot tell that a Japanese request is for a tool that is
 * described in English, but the model can. An action's id starts with a lower-case letter, so none has this name.
 */
export const FIND_TOOLS: Tool = {
  name: 'FindTools',
  description: 'There are more tools than these. If none here fits what the visitor wants, search for one.',
  schema: argsSchema([
    {
      name: 'words',
      type: 'string',
      required: true,
      description: "What it should do, in the language of the other tools' descriptions",
    },
  ]),
};
