import type { Role } from '@wakil/contracts';
import {
  BookOpen,
  Bot,
  BotOff,
  ChartColumn,
  Contact,
  Inbox,
  KeyRound,
  ListChecks,
  LockKeyhole,
  type LucideIcon,
  MessagesSquare,
  Users,
  Webhook,
} from 'lucide-react';
import { phrases } from '../language/language';

const GROUPS: { name: string; roles: Role[]; links: [path: string, name: string, icon: LucideIcon][] }[] = [
  {
    name: phrases.navigation.build,
    roles: ['builder', 'admin'],
    links: [
      ['/agents', phrases.general.agents, Bot],
      ['/knowledge', phrases.general.knowledge, BookOpen],
      ['/secrets', phrases.general.secrets, LockKeyhole],
    ],
  },
  {
    name: phrases.navigation.support,
    roles: ['operator', 'admin'],
    links: [['/inbox', phrases.inbox.title, Inbox]],
  },
  {
    name: phrases.navigation.log,
    roles: ['auditor', 'builder', 'admin'],
    links: [
      ['/dashboard', phrases.general.dashboard, ChartColumn],
      ['/runs', phrases.general.runs, ListChecks],
      ['/conversations', phrases.general.conversations, MessagesSquare],
      ['/chat-faults', phrases.models.faults, BotOff],
    ],
  },
  {
    name: phrases.navigation.log,
    roles: ['operator'],
    links: [['/conversations', phrases.general.conversations, MessagesSquare]],
  },
  {
    name: phrases.navigation.access,
    roles: ['admin'],
    links: [
      ['/sessions', phrases.general.sessions, Contact],
      ['/keys', phrases.general.keys, KeyRound],
      ['/webhooks', phrases.webhooks.title, Webhook],
      ['/staff', phrases.general.staff, Users],
    ],
  },
];

/** Screens whose address does not begin with their link's. */
const LINKS_OF_SCREENS: Partial<Record<string, string>> = { '/new-source': '/knowledge' };

export const menuOf = (role: Role | undefined) => GROUPS.filter(({ roles }) => role && roles.includes(role));

/** Whether the address is under a link that only other roles have. */
export function isClosedTo(role: Role, pathname: string): boolean {
  const start = pathname.toLowerCase().split('/', 2).join('/');
  const link = LINKS_OF_SCREENS[start] ?? start;
  const hasLink = ({ links }: (typeof GROUPS)[number]) => links.some(([path]) => path === link);
  return GROUPS.some(hasLink) && !menuOf(role).some(hasLink);
}
