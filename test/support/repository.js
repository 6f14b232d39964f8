import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { key } from './keys.js';
import { bundle, cli, madeOnce, mustRun, scratch } from './processes.js';
import { signIn } from './signatures.js';

export const DATASET = 'datasets/reachability';

/** A real git repository, and the CLI run in it. */
export class Repository {
  constructor(root = scratch()) {
    this.root = root;
  }

  static create() {
    return madeOnce('empty repository', () => {
      const empty = new Repository();
      empty.git('init', '-q', '-b', 'main', '--template=');
      return empty;
    }).copy();
  }

  copy() {
    const copy = new Repository();
    cpSync(this.root, copy.root, { recursive: true, verbatimSymlinks: true });
    return copy;
  }

  path(name) {
    return join(this.root, name);
  }

  git(...args) {
    return mustRun('git', args, { cwd: this.root });
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(this.path(name), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
    return this;
  }

  writeAll(folder, files) {
    for (const [name, content] of Object.entries(files)) {
      if (content !== undefined) this.write(`${folder}/${name}`, content);
    }
    return this;
  }

  text(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  json(name) {
    return JSON.parse(this.text(name));
  }

  edit(name, change) {
    const value = this.json(name);
    change(value);
    return this.write(name, value);
  }

  remove(name) {
    rmSync(this.path(name), { recursive: true });
    return this;
  }

  move(from, to) {
    cpSync(this.path(from), this.path(to), { recursive: true });
    return this.remove(from);
  }

  commit(message = 'Change') {
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD');
  }

  branch(name = 'change') {
    this.git('switch', '-q', '-c', name);
    return this;
  }

  /** Commits the work tree and moves main there, as merging the current branch would. */
  merge() {
    this.git('branch', '-f', 'main', this.commit());
    return this;
  }

  /** Commits on another branch, and comes back. */
  on(branch, change) {
    const current = this.git('branch', '--show-current');
    this.git('switch', '-q', branch);
    change(this);
    this.commit();
    this.git('switch', '-q', current);
    return this;
  }

  cli(...args) {
    return cli(args, { cwd: this.root });
  }

  bundle(...args) {
    return bundle(args, { cwd: this.root });
  }

  /** Writes what `sign` would with the same arguments, but refuses nothing. */
  sign(names, ...args) {
    signIn(this, [names].flat(), ['--dataset', DATASET, ...args]);
    return this;
  }

  /** The real `sign`, with the real ssh-keygen. */
  async signByCommand(names, ...args) {
    for (const name of [names].flat()) {
      const role = name.startsWith('security') ? ['--role', 'security'] : [];
      const { status, output } = await this.cli('sign', '--key', key(name).file, ...role, ...args);
      if (status !== 0) throw new Error(`sign exited with ${status}:\n${output}`);
    }
    return this;
  }

  /** Runs a command that writes a report, and adds the report and its error codes. */
  async reported(...args) {
    const file = join(scratch(), 'report.json');
    const result = await this.cli(...args, '--output', file);
    const text = readFileSync(file, 'utf8');
    return { ...result, text, ...summarize(JSON.parse(text)) };
  }

  check(...args) {
    return this.reported('check', '--base', 'main', ...args);
  }

  bench(...args) {
    return this.reported('bench', ...args);
  }
}

export function summarize(report) {
  const codes = (severity) =>
    [...new Set(report.problems.filter((each) => each.severity === severity).map(({ code }) => code))].sort();
  return { report, errors: codes('error'), warnings: codes('warning') };
}
