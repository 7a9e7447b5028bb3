// Reads the example webhooks in Meta's description. LINE's has none.
import { isDeepStrictEqual } from 'node:util';
import type { WhatsAppChannel } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { type Content, PLATFORMS } from '@wakil/messengers';

const text = (said: string): Content[] => [{ kind: 'text', text: said }];
const OTHER: Content[] = [{ kind: 'unreadable', what: 'other' }];

/** What each must be read as. A text is compared with the example's own, at the member that is named. */
const EXPECTED: Record<string, Content[] | 'body' | 'text' | 'title'> = {
  'Text Message': 'body',
  'Text Message with Context (Product Inquiry)': 'body',
  'Text Message from Click to WhatsApp Ad': 'body',
  'Reaction Message': [],
  'Image Message': [{ kind: 'unreadable', what: 'picture', caption: 'Taj Mahal' }],
  'Location Message': OTHER,
  'Contact Sharing Message': OTHER,
  'Unsupported Message': OTHER,
  'Button Message': 'text',
  'Interactive List Reply Message': 'title',
  'Interactive Button Reply Message': 'title',
  'Order Message': OTHER,
  'System Message': [],
  'Group Create Message': [],
  'Group Settings Update': [],
  'Group Remove Participants': [],
};

/** The last text that a member of this name holds, at any depth. */
function lastText(value: unknown, name: string): string {
  let found = '';
  JSON.stringify(value, (key, member: unknown) => {
    if (key === name && typeof member === 'string') found = member;
    return member;
  });
  return found;
}

export function exampleFault(name: string, body: unknown): string | undefined {
  const channel = { type: 'whatsapp', phoneNumberId: lastText(body, 'phone_number_id') } as WhatsAppChannel;
  const read = PLATFORMS.whatsapp.read(body as Json, channel).arrivals.map(({ content }) => content);
  const expected = EXPECTED[name];
  const isRight = isDeepStrictEqual(
    read,
    typeof expected === 'string' ? text(lastText(body, expected)) : expected,
  );
  return isRight ? undefined : `The example "${name}" is read as ${JSON.stringify(read)}`;
}
