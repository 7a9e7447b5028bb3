// PGlite blocks the thread that it runs on, so it has its own, and speaks PostgreSQL's wire protocol
// over the thread's port. The first message out says that it is open, a text says why it died, and a null
// message in closes it.
import { setFlagsFromString } from 'node:v8';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openDurablePglite } from './durable-pglite';

// By default V8 optimises much of PostgreSQL that runs only at a start, which takes a core from the start itself.
// With this budget it still optimises what statements keep running. The flag holds for the whole process.
setFlagsFromString('--wasm-tiering-budget=100000000');

const port = parentPort as MessagePort;
const pglite = await openDurablePglite(workerData as string, (reason) => {
  port.postMessage(reason);
  // Ends this thread alone.
  process.exit(1);
});

async function exchange(request: Uint8Array | null): Promise<void> {
  if (!request) {
    await pglite.close();
    port.close();
    return;
  }
  const chunks: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  port.postMessage(
    chunks,
    chunks.map(({ buffer }) => buffer as ArrayBuffer),
  );
}

port.on('message', (request: Uint8Array | null) => void exchange(request));
port.postMessage([]);
