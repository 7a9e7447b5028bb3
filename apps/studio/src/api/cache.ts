import { notifications } from '@mantine/notifications';
import { QueryClient, useMutation } from '@tanstack/react-query';
import { ApiError } from '@wakil/client';
import { messageOf } from './api';
import { signInNow, watchSignIn } from './sign-in';

export const cache = new QueryClient({
  defaultOptions: {
    // Wakil may be on this machine, so a browser that is offline still asks.
    queries: {
      networkMode: 'always',
      retry: (count, error) => count < 1 && !(error instanceof ApiError && error.status < 500),
    },
    mutations: { networkMode: 'always' },
  },
});

let last = signInNow();
watchSignIn(() => {
  const now = signInNow();
  if (now?.account.id !== last?.account.id) cache.clear();
  else if (now?.token && now.token !== last?.token) void cache.invalidateQueries();
  last = now;
});

export function announce(message: string): void {
  notifications.clean();
  notifications.show({ message, color: 'teal', withCloseButton: false, autoClose: 2500, role: 'status' });
}

export const warn = (message: string) => notifications.show({ message, color: 'red', autoClose: 10_000 });

/** A change that has no form. What is on screen is read again after it, and a refusal is shown as a notice. */
export const useChange = <Input = void>(change: (input: Input) => Promise<unknown>) =>
  useMutation({
    mutationFn: change,
    onSuccess: () => cache.invalidateQueries(),
    onError: (error) => warn(messageOf(error)),
  });
