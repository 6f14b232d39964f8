import { LIMITS } from '../model/limits.js';
import { programEnvironment } from '../system/environment.js';
import { runShell } from '../system/shell.js';

export interface CommandRun {
  /** How it failed, as the end of a sentence about it. */
  failure?: string;
  timedOut: boolean;
  log: string;
}

/** Runs one of a sample's commands in `folder`, and ends whatever it leaves running. */
export async function runCommand(
  command: string,
  folder: string,
  variables: Record<string, string> = {},
): Promise<CommandRun> {
  const environment = { ...programEnvironment(process.env), ...variables };
  const { failure, timedOut, log, endLeftovers } = await runShell(
    command,
    folder,
    environment,
    LIMITS.programSeconds,
  );
  endLeftovers();
  // Scratch names differ from run to run, and the report must not.
  return { failure, timedOut, log: log.replaceAll(folder, '.') };
}
