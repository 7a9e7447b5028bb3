import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/**
 * A server that closes ends only the connections that are between two requests. It would wait for one that has sent
 * nothing yet, and for one that is kept alive after a later reply. The function that this gives ends those too.
 */
export function watchIdleConnections(server: Server): () => void {
  const open = new Set<Socket>();
  server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  return () => {
    server.keepAliveTimeout = 1;
    for (const socket of open) if (!socket.bytesRead) socket.destroy();
  };
}
