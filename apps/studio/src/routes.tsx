import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { FirstRunPage } from './access/first-run-page';
import { OidcReturnPage } from './access/oidc-return-page';
import { CrashPage, Loading, NotFound } from './controls/states';
import { Home, Shell } from './shell/shell';

/** A screen whose code is fetched when it is first opened. */
const screen = <Name extends string>(
  path: string,
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
) => ({
  path,
  lazy: async () => ({ Component: (await load())[name] }),
});

const screens: RouteObject[] = [
  { index: true, Component: Home },
  screen('agents', () => import('./agents/agents-page'), 'AgentsPage'),
  {
    ...screen('agents/:agentId', () => import('./agents/agent-page'), 'AgentPage'),
    children: [
      { index: true, element: <Navigate to="actions" replace /> },
      screen('actions', () => import('./actions/actions-tab'), 'ActionsTab'),
      screen('actions/:actionId', () => import('./actions/action-tab'), 'ActionTab'),
      screen('import', () => import('./actions/import-tab'), 'ImportTab'),
      screen('flow', () => import('./agents/flow-tab'), 'FlowTab'),
      screen('context', () => import('./agents/context-tab'), 'ContextTab'),
      screen('settings', () => import('./agents/settings-tab'), 'SettingsTab'),
      screen('embed', () => import('./agents/embed-tab'), 'EmbedTab'),
      screen('channels', () => import('./channels/channels-tab'), 'ChannelsTab'),
      screen('versions', () => import('./versions/versions-tab'), 'VersionsTab'),
    ],
  },
  screen('knowledge', () => import('./knowledge/sources-page'), 'SourcesPage'),
  screen('new-source', () => import('./knowledge/source-form'), 'NewSourcePage'),
  {
    ...screen('knowledge/:sourceId', () => import('./knowledge/source-page'), 'SourcePage'),
    children: [
      { index: true, element: <Navigate to="records" replace /> },
      screen('records', () => import('./knowledge/records-tab'), 'RecordsTab'),
      screen('answers', () => import('./knowledge/answers-tab'), 'AnswersTab'),
      screen('search', () => import('./knowledge/search-tab'), 'SearchTab'),
      screen('syncs', () => import('./knowledge/syncs-tab'), 'SyncsTab'),
      screen('settings', () => import('./knowledge/source-form'), 'SourceSettingsTab'),
    ],
  },
  screen('secrets', () => import('./secrets/secrets-page'), 'SecretsPage'),
  screen('inbox', () => import('./inbox/inbox-page'), 'InboxPage'),
  screen('inbox/approvals', () => import('./inbox/open-runs-pages'), 'ApprovalsPage'),
  screen('inbox/outcomes', () => import('./inbox/open-runs-pages'), 'OutcomesPage'),
  screen('inbox/undelivered', () => import('./inbox/undelivered'), 'UndeliveredPage'),
  screen('inbox/:agentId/:id', () => import('./log/conversation-page'), 'ConversationPage'),
  screen('dashboard', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
  screen('runs', () => import('./log/runs-page'), 'RunsPage'),
  screen('runs/:runId', () => import('./log/run-page'), 'RunPage'),
  screen('conversations', () => import('./log/conversations-page'), 'ConversationsPage'),
  screen('conversations/:agentId/:id', () => import('./log/conversation-page'), 'ConversationPage'),
  screen('chat-faults', () => import('./log/chat-faults'), 'ChatFaultsPage'),
  screen('sessions', () => import('./sessions/sessions-page'), 'SessionsPage'),
  screen('keys', () => import('./access/keys-page'), 'KeysPage'),
  screen('webhooks', () => import('./webhooks/webhooks-page'), 'WebhooksPage'),
  screen('webhooks/:id', () => import('./webhooks/webhook-page'), 'WebhookPage'),
  screen('staff', () => import('./access/staff-page'), 'StaffPage'),
  screen('account', () => import('./access/account-page'), 'AccountPage'),
  { path: '*', Component: NotFound },
];

export const router = createBrowserRouter(
  [
    {
      ErrorBoundary: CrashPage,
      HydrateFallback: Loading,
      children: [
        { path: 'first-run', Component: FirstRunPage },
        { path: 'signed-in', Component: OidcReturnPage },
        { Component: Shell, children: [{ ErrorBoundary: CrashPage, children: screens }] },
      ],
    },
  ],
  { basename: '/studio' },
);
