// For the standalone server, which begins to open its database before it loads the rest of this library.
export { runProcess } from './process/run-process';
export { startServer } from './process/start-server';
