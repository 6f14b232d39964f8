import { asInAdvisory } from '../../model/advisory-name.js';

/** The initializers of C++'s globals, LLVM's list of them and of C's constructors, and Java's class initializers. */
const INITIALIZER = /^_GLOBAL__(?:sub_)?I_|^llvm\.global_ctors$|\.<clinit>\(\)V$/;

/** Whether the runtime calls a function by itself, so that no tool draws a call of it. */
export function isInitializer(name: string): boolean {
  return INITIALIZER.test(name);
}

/** rustc's `main` hands the program's own to the runtime as a pointer, which gives no edge. */
export function rustMains(names: readonly string[]): string[] {
  const endingIn = (word: string, path: RegExp): string[] =>
    names.filter((name) => name.includes(word) && path.test(asInAdvisory(name)));
  const isRust = names.includes('main') && endingIn('lang_start', /^std::rt::lang_start/).length > 0;
  return isRust ? endingIn('4main', /^\w+::main$/) : [];
}
