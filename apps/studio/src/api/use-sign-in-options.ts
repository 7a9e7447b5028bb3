import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { openApi } from './api';

export const useSignInOptions = () =>
  useQuery({ queryKey: ['sign-in'], queryFn: () => unwrap(openApi.GET('/v1/staff/sign-in')) });
