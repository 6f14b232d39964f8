import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { TemporaryCheckout } from '../git/temporary-checkout.js';
import { quote } from '../model/text.js';
import { analyzerEnvironment } from '../system/environment.js';
import { runShell, type ShellRun } from '../system/shell.js';
import type { Failure } from './analyzer.js';
import type { AnalyzerEntry } from './entry.js';
import type { FileStates } from './fingerprint.js';

const LEAST_SETUP_SECONDS = 1800;

/** Where analyzers run: the repository's root, or a checkout of another commit that is made only when one has to. */
export class Checkout {
  private temporary?: Promise<TemporaryCheckout>;
  private readonly setups = new Map<string, ShellRun>();
  /** Where the root lies in the runner's workspace, if actions/checkout was given a path. */
  private readonly below: string;

  constructor(
    private readonly root: string,
    private readonly checkOut?: (below: string) => Promise<TemporaryCheckout>,
  ) {
    const below = relative(process.env.GITHUB_WORKSPACE ?? root, root);
    this.below = below.startsWith('..') || isAbsolute(below) ? '' : below;
  }

  get inPlace(): boolean {
    return !this.checkOut;
  }

  async folder(): Promise<string> {
    return this.checkOut ? (await (this.temporary ??= this.checkOut(this.below))).path : this.root;
  }

  async run(
    command: string,
    variables: Record<string, string>,
    seconds: number,
    exitCodes?: number[],
  ): Promise<ShellRun> {
    const folder = await this.folder();
    const moved = (text: string): string => (this.inPlace ? text : relocate(text, this.root, folder));
    const environment = Object.entries(analyzerEnvironment(process.env)).map(
      ([name, value]) => [name, moved(value)] as const,
    );
    const workspace = resolve(folder, relative(this.below, ''));
    const env = {
      ...Object.fromEntries(environment),
      GITHUB_WORKSPACE: workspace,
      REACH_ROOT: folder,
      ...variables,
    };
    const run = await runShell(moved(command), folder, env, seconds, exitCodes);
    return { ...run, log: run.log.replaceAll(folder, '.') };
  }

  /** Each setup runs once. */
  async setUp(
    { setup, timeoutSeconds = 0 }: AnalyzerEntry,
    files?: FileStates,
  ): Promise<Failure | undefined> {
    await this.folder();
    for (const [path, log] of (await this.temporary)?.missingSubmodules ?? []) {
      const fix = 'Fetch that commit into the submodule, or check out with fetch-depth: 0.';
      if (files?.has(path)) return { cause: `lacks its submodule ${quote(path)}`, fix, log };
    }
    if (!setup) return undefined;
    const run =
      this.setups.get(setup) ?? (await this.run(setup, {}, Math.max(timeoutSeconds, LEAST_SETUP_SECONDS)));
    this.setups.set(setup, run);
    if (run.failure === undefined) return undefined;
    const fix = 'Fix the setup command in analyzers.json.';
    return { cause: `could not be set up: its setup ${run.failure}`, fix, log: run.log };
  }

  /** A server that a setup started lives until now, so a later run is set up again. */
  async close(): Promise<void> {
    for (const run of this.setups.values()) run.endLeftovers();
    this.setups.clear();
    (await this.temporary?.catch(() => undefined))?.remove();
  }
}

/** Points paths below one root at another, where that has them too, so that base does not run head's files. */
function relocate(text: string, from: string, to: string): string {
  const [first = '', ...rests] = text.split(from);
  return rests.reduce((done, rest) => {
    const path = /^(?:[/\\][^\s:;"'$*]*|(?![\w.-]))/.exec(rest)?.[0];
    const isThere = path !== undefined && !/[\w.-]$/.test(done) && existsSync(join(to, path));
    return done + (isThere ? to : from) + rest;
  }, first);
}
