import { refusedWith, request } from './request';
import type { VisitorSession } from './visitor-session';

/** The token is forgotten first, so that every tab is logged out even if the page is left or Wakil is down. */
export async function logOut({ saved, url }: VisitorSession): Promise<void> {
  const session = saved.get();
  if (!session) return;
  saved.set();
  await request(`${url}/v1/sessions/${session.id}/logout`, { token: session.token, body: {} }).catch(
    () => undefined,
  );
}

/** If it fails, whoever was logged in is logged out: the page has said that somebody else may be here. */
export async function identify(visitorSession: VisitorSession, jwt: string): Promise<void> {
  const post = () => visitorSession.post('identify', { jwt });
  try {
    await post().catch((error: unknown) => {
      if (refusedWith(error, 'unauthenticated')) return post();
      throw error;
    });
  } catch (error) {
    await logOut(visitorSession);
    throw error;
  }
}
