import { refuse } from './requests';

/** The customers of both the shop and the bank. */
export const DEMO_USERS = [
  { id: 'u1', username: 'demo1', password: 'demo1-password', name: 'Ana', account: '1000001' },
  { id: 'u2', username: 'demo2', password: 'demo2-password', name: 'Budi', account: '1000002' },
] as const;

export const customerWith = (username: string, password: string) =>
  DEMO_USERS.find((user) => user.username === username && user.password === password) ??
  refuse(401, 'Wrong user name or password');
