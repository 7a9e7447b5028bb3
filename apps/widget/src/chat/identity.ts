import { refusedWith } from './request';
import type { Visit } from './visit';

/** If Wakil cannot be told, the token is forgotten, so that the browser is logged out all the same. */
export async function logOut(visit: Visit): Promise<void> {
  if (visit.saved.get()) await visit.post('logout').catch(() => visit.saved.set());
}

/** If it fails, whoever was logged in is logged out: the page has said that somebody else may be here. */
export async function identify(visit: Visit, jwt: string): Promise<void> {
  const post = () => visit.post('identify', { jwt });
  try {
    await post().catch((error: unknown) => {
      if (refusedWith(error, 'unauthenticated')) return post();
      throw error;
    });
  } catch (error) {
    await logOut(visit);
    throw error;
  }
}
