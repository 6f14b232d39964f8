import type { Scratch } from '../system/cleanup.js';
import type { Analyzer } from './config.js';
import type { Failure } from './interpret.js';
import { runShell, type ShellRun } from './shell.js';

const LEAST_SETUP_SECONDS = 1800;

/** A checkout that analyzers run in. It is made only when one has to run, and each setup runs there once. */
export class Workplace {
  private checkout?: Promise<Scratch>;
  private readonly setups = new Map<string, ShellRun>();

  constructor(private readonly open: () => Promise<Scratch>) {}

  async folder(): Promise<string> {
    return (await (this.checkout ??= this.open())).path;
  }

  async setUp({ setup, timeoutSeconds = 0 }: Analyzer): Promise<Failure | undefined> {
    if (!setup) return undefined;
    const folder = await this.folder();
    const run =
      this.setups.get(setup) ??
      (await runShell(setup, folder, {}, Math.max(timeoutSeconds, LEAST_SETUP_SECONDS)));
    this.setups.set(setup, run);
    if (run.failure === undefined) return undefined;
    const fix = 'Mend the setup command in analyzers.json.';
    return {
      cause: `could not be set up: its setup ${run.failure}`,
      fix,
      log: run.log.replaceAll(folder, '.'),
    };
  }

  /** A server that a setup started lives until now. */
  async close(): Promise<void> {
    for (const run of this.setups.values()) run.endLeftovers();
    await this.checkout?.then(
      ({ remove }) => {
        remove();
      },
      () => undefined,
    );
  }
}
