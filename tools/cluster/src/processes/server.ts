import type { Teardown } from './command';
import type { Program } from './program';

/** A program that can be killed and started again, with the same ports and files. */
export class Server {
  private program?: Program;

  constructor(
    private readonly launch: () => Program,
    private readonly readyLine: string,
    teardown: Teardown,
    stopSignal?: NodeJS.Signals,
  ) {
    teardown.add(() => this.program?.stop(stopSignal));
  }

  async start(): Promise<void> {
    this.program = this.launch();
    await this.program.until((output) => output.includes(this.readyLine));
  }

  async kill(signal: NodeJS.Signals): Promise<void> {
    await this.program?.kill(signal);
  }
}
