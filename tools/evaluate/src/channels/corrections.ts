// Where Meta's description is wrong or silent. The command fails if one of these is not needed.
import type { Schema, Schemas } from './description';

export interface Correction {
  says: string;
  apply: (schemas: Schemas) => void;
}

const TEXT = { type: 'string' };
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

/** The part at a dotted path. */
function at(schemas: Schemas, path: string): Schema {
  const part = path
    .split('.')
    .reduce<Schema | undefined>((outer, step) => outer?.[step] as Schema | undefined, schemas);
  if (!part) throw new Error(`The description has no ${path}`);
  return part;
}

const addMembers = (schema: Schema, members: Schemas) => Object.assign((schema.properties ??= {}), members);
const makeOptional = (schema: Schema, name: string) =>
  (schema.required = schema.required?.filter((other) => other !== name));

/** The schemas of what arrives, by the names that they have in the file. */
const INCOMING = {
  text: 'TextMessage_2',
  reaction: 'ReactionMessage_1',
  audio: 'AudioMessage_1',
  document: 'DocumentMessage_1',
  image: 'ImageMessage_1',
  sticker: 'StickerMessage_1',
  video: 'VideoMessage_1',
  location: 'LocationMessage_1',
};
const INCOMING_ONLY = [
  'ContactSharingMessage',
  'UnsupportedMessage',
  'ButtonMessage',
  'InteractiveMessageReply',
  'OrderMessage',
];

export const WHATSAPP_CORRECTIONS: Correction[] = [
  {
    says: 'Wrong: incoming messages refer to the schemas of outgoing ones, so its own examples fail.',
    apply(schemas) {
      const mapping = at(schemas, 'IncomingMessage.discriminator.mapping');
      for (const [type, name] of Object.entries(INCOMING)) mapping[type] = ref(name).$ref;
      for (const name of [...Object.values(INCOMING), ...INCOMING_ONLY])
        Object.assign(at(schemas, `${name}.allOf.0`), ref('BaseMessageProperties_1'));
    },
  },
  {
    says: 'Wrong: an outgoing picture refers to the media schema that has no caption.',
    apply: (schemas) => addMembers(at(schemas, 'ImageMessage.allOf.1'), { image: ref('MediaObject_1') }),
  },
  {
    says: "Wrong: a list's reply must have a description, though a row need not have one.",
    apply: (schemas) =>
      makeOptional(at(schemas, 'InteractiveListReplyContent.properties.list_reply'), 'description'),
  },
  {
    says: 'Silent on biz_opaque_callback_data, in a message and in its status.',
    apply(schemas) {
      for (const name of ['BaseMessageProperties', 'Statuses'])
        addMembers(at(schemas, name), { biz_opaque_callback_data: { ...TEXT, maxLength: 512 } });
    },
  },
  {
    says: 'Silent on link buttons (cta_url).',
    apply(schemas) {
      at(schemas, 'InteractiveObject.properties.type').enum?.push('cta_url');
      const parameters = {
        required: ['display_text', 'url'],
        properties: { display_text: { ...TEXT, maxLength: 20 }, url: { ...TEXT, format: 'uri' } },
      };
      at(schemas, 'ActionObject').oneOf?.push({
        required: ['name', 'parameters'],
        properties: { name: { enum: ['cta_url'] }, parameters },
      });
    },
  },
  {
    says: 'Silent on business-scoped user ids, which stand in for a phone number.',
    apply(schemas) {
      for (const [name, number, id] of [
        ['BaseMessageProperties', 'to', 'recipient'],
        ['BaseMessageProperties_1', 'from', 'from_user_id'],
        ['Statuses', 'recipient_id', 'recipient_user_id'],
        ['ContactProfile', 'wa_id', 'user_id'],
        ['MessageResponsePayload.properties.contacts.items', 'wa_id', 'user_id'],
      ] as const) {
        makeOptional(at(schemas, name), number);
        addMembers(at(schemas, name), { [id]: TEXT });
      }
    },
  },
  {
    says: 'Silent on the group_id of a message that was written in a group.',
    apply: (schemas) => addMembers(at(schemas, 'BaseMessageProperties_1'), { group_id: TEXT }),
  },
  {
    says: 'Silent on request_welcome, which comes when somebody first opens the chat.',
    apply(schemas) {
      schemas.Welcome = { allOf: [ref('BaseMessageProperties_1'), { properties: { type: TEXT } }] };
      at(schemas, 'IncomingMessage.discriminator.mapping').request_welcome = ref('Welcome').$ref;
    },
  },
];
