import '@fontsource-variable/inter';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './shell/studio.css';
import { MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router';
import { cache } from './api/cache';
import { language } from './language/language';
import { router } from './routes';
import { colours, theme } from './shell/theme';

const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce ?? '';
// Where the scroll lock of Mantine's dialogs looks for it.
Object.assign(window, { __webpack_nonce__: nonce });
document.documentElement.lang = language;

createRoot(document.getElementById('studio') as HTMLElement).render(
  <MantineProvider
    theme={theme}
    cssVariablesResolver={colours}
    defaultColorScheme="auto"
    getStyleNonce={() => nonce}
  >
    <QueryClientProvider client={cache}>
      <ModalsProvider>
        <Notifications position="bottom-center" containerWidth={380} />
        <RouterProvider router={router} />
      </ModalsProvider>
    </QueryClientProvider>
  </MantineProvider>,
);
