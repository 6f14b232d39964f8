// Runs the recipes of docs/formats.md. Needs Debian's clang-15, llvm-15, g++, lcov, rustc and cargo.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { key, roster } from '../support/keys.js';
import { CLI, mustRun, ROOT, run } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { BOTH, ROSTER } from '../support/samples.js';

const docs = readFileSync(join(ROOT, 'docs/formats.md'), 'utf8');
const PATH = '/usr/lib/llvm-15/bin:/usr/bin:/bin';

/** Drafts by the recipe, and labels each target by whether the program printed its name. */
async function followRecipe(language, { files, flags = '', env, program, names }) {
  const [, recipe] = /```sh\n([^]*?)```/.exec(docs.slice(docs.indexOf(`**${language}.**`)));
  const repository = Repository.create().write(ROSTER, roster()).write('.gitignore', '/build\n');
  repository.commit();
  repository.branch().writeAll('build', files);
  const options = { cwd: repository.path('build'), env: { PATH, ...env } };
  const script = `${recipe.trim().replace('reach-groundtruth', `"${process.execPath}" "${CLI}"`)} ${flags}`;
  const drafted = run('sh', ['-ec', script], options);
  expect(drafted.status, drafted.output).toBe(0);

  const printed = mustRun(program, [], options).split('\n');
  const folder = `${DATASET}/samples/native/NAME`;
  const { targets } = repository.json(`${folder}/ground-truth.json`);
  const found = targets.map(({ symbolId }) =>
    names.find((name) => symbolId === `sym:native:${name}` || symbolId.includes(`${name.length}${name}`)),
  );
  const answers = targets.map(({ symbolId }, at) => ({
    symbolId,
    reachable: printed.includes(found[at]),
    reasoning: 'By a run.',
  }));
  repository.write('build/answers.json', { targets: answers });
  for (const name of BOTH) {
    const labelled = repository.bundle(
      'label',
      folder,
      '--answers',
      'build/answers.json',
      '--key',
      key(name).file,
    );
    expect(labelled.status, labelled.output).toBe(0);
  }
  const { status, errors, report } = await repository.check();
  expect({ status, errors }).toEqual({ status: 0, errors: [] });
  const [sample] = report.samples;
  return {
    sample,
    notices: drafted.stderr,
    states: sample.targets.map(({ actual }, at) => [found[at], actual.latticeState]),
  };
}

const C = `#include <stdio.h>
int copy_name(void) { return puts("copy_name"); }
int prepare(void) { return puts("prepare"); }
int configure(void) { return puts("configure"); }
int finish(void) { return puts("finish"); }
int idle(void) { return puts("idle"); }
__attribute__((constructor)) static void early(void) { prepare(); }
__attribute__((destructor)) static void late(void) { finish(); }
static void listed(void) { configure(); }
__attribute__((used, section(".init_array"))) static void (*first)(void) = listed;
int main(void) { copy_name(); return 0; }
`;

test('C: what runs before and after main has a path, and ran', async () => {
  const names = ['copy_name', 'prepare', 'configure', 'finish', 'idle'];
  const { sample, states } = await followRecipe('C', {
    files: { 'app.c': C },
    flags: '--vuln CWE-1 --target prepare --target configure --target finish --target idle',
    program: './app',
    names,
  });
  expect(states).toEqual(names.map((name) => [name, name === 'idle' ? 'CU' : 'CR']));
  expect(sample.witnesses.missed).toEqual([]);
});

const CPP = `#include <cstdio>
namespace lib {
int parse() { return puts("parse"); }
int configure() { return puts("configure"); }
int prepare() { return puts("prepare"); }
int finish() { return puts("finish"); }
int idle() { return puts("idle"); }
struct Reader { int size; Reader(); ~Reader(); };
Reader::Reader() { size = parse(); }
Reader::~Reader() { finish(); }
}
int setting = lib::configure();
__attribute__((constructor)) static void early() { lib::prepare(); }
int main() { lib::Reader reader; return 0; }
`;

test('C++: what constructors, destructors and initializers call has a path, and ran', async () => {
  const names = ['parse', 'configure', 'prepare', 'finish', 'idle'];
  const flags = `--vuln CWE-1 ${names
    .slice(1)
    .map((name) => `--target lib::${name}`)
    .join(' ')}`;
  const { sample, states } = await followRecipe('C++', {
    files: { 'app.cpp': CPP },
    flags,
    program: './app',
    names,
  });
  expect(states).toEqual(names.map((name) => [name, name === 'idle' ? 'CU' : 'CR']));
  expect(sample.witnesses.missed).toEqual([]);
});

const crate = (name, more = '') =>
  `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n${more}`;
const FUNCTIONS = ['decode', 'idle', 'convert', 'Reader::open', 'Guard::drop', 'prepare', 'never_compiled'];
const RUST = {
  'Cargo.toml': crate('app', '[dependencies]\ntiny-lib = { path = "lib" }\n'),
  'src/main.rs': `use tiny_lib::*;
    extern "C" fn early() { prepare() }
    #[used] #[link_section = ".init_array"] static EARLY: extern "C" fn() = early;
    fn main() { let _guard = Guard; decode(); convert(1u8); convert([(1, "a"); 2]); Reader(3u8).open(); }`,
  'lib/Cargo.toml': crate('tiny-lib'),
  'lib/src/lib.rs': `
    pub fn decode() { println!("decode") }
    pub fn prepare() { println!("prepare") }
    pub fn idle() { println!("idle") }
    pub fn convert<T>(_: T) { println!("convert") }
    pub fn never_compiled<T>(_: T) {}
    mod inner {
      pub struct Reader<T>(pub T);
      impl<T> Reader<T> { pub fn open(&self) { println!("open") } }
      pub struct Guard;
      impl Drop for Guard { fn drop(&mut self) { println!("drop") } }
    }
    pub use inner::{Guard, Reader};`,
  'advisory.json': {
    id: 'RUSTSEC-2099-0007',
    affected: [
      {
        package: { ecosystem: 'crates.io', name: 'tiny-lib' },
        ecosystem_specific: { affects: { functions: FUNCTIONS.map((name) => `tiny_lib::${name}`) } },
      },
    ],
  },
};

test.each([
  ['legacy', ''],
  ['v0', '-C symbol-mangling-version=v0'],
])("Rust: an advisory's functions are found under the %s scheme", async (_, RUSTFLAGS) => {
  const { states, notices } = await followRecipe('Rust', {
    files: RUST,
    env: { RUSTFLAGS, CARGO_NET_OFFLINE: 'true' },
    program: 'target/debug/app',
    names: ['decode', 'idle', 'convert', 'open', 'drop', 'prepare'],
  });
  expect(states).toEqual([
    ['decode', 'SR'],
    ['idle', 'SU'],
    ['convert', 'SR'],
    ['convert', 'SR'],
    ['open', 'SR'],
    ['drop', 'SR'],
    ['prepare', 'SR'],
  ]);
  expect(notices).toMatch(/lacks "?tiny_lib::never_compiled/);
});
