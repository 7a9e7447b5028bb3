import { Arg } from '../calls/arg';
import type { Card } from '../conversations/chat';
import { type Language, LANGUAGES } from '../language';
import { Form } from '../sessions/sessions';
import { AnyObject, Choice, Flag, Nested, Text } from '../shapes/fields';

export class LinkVisit {
  @Text({ max: 2000, description: "What follows the link's #" }) link!: string;
  @Flag({ optional: true, description: 'Yes or no. Left out, the run is only read' }) approved?: boolean;
  @Text({ optional: true, max: 200, description: 'Of the card that was shown. A yes needs it' })
  interruptId?: string;
}

export class LinkedRun {
  @Text() agentName!: string;
  @Choice(LANGUAGES) language!: Language;
  @Flag({ optional: true, description: "Visitors log in at the company's provider" }) oauth?: boolean;
  @AnyObject({
    optional: true,
    description: 'Absent where the MCP client asks for the confirmation, or nothing waits',
  })
  card?: Card;
  @Text({ optional: true, description: "On a chat's link: the question that asks for a secret" })
  question?: string;
}

const FORMS = ['login', 'verify', 'context'] as const;

export class LinkForm extends Form {
  @Text({ max: 2000, description: "What follows the link's #" }) link!: string;
  @Choice(FORMS) form!: (typeof FORMS)[number];
}

export class LinkFormOutcome {
  @Nested(() => Arg, { optional: true, list: true, description: 'The form of a second step that is due' })
  secondStep?: Arg[];
  @Text({
    optional: true,
    description: 'A login takes effect once the person types this into their MCP client or their chat',
  })
  code?: string;
}
