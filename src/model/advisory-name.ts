import { groupBy } from './collections.js';
import { rustV0Path } from './rust-v0-name.js';
import { bareName } from './text.js';

interface Named {
  symbolId: string;
  display?: string;
}

/**
 * Finds the functions that an advisory's name means: each overload and instance of it. Failing that, a method of the
 * same package, type and name, if there is only one: Rust and Python export a type from another module than its own.
 */
export function advisoryNameFinder<T extends Named>(symbols: readonly T[]): (name: string) => T[] {
  const spelt = symbols.map((symbol) => ({ symbol, path: asInAdvisory(symbol.symbolId) }));
  const names = spelt.flatMap(({ symbol, path }) =>
    [...new Set([symbol.symbolId, bareName(symbol.symbolId), path, symbol.display])].map((name) => ({
      name,
      symbol,
    })),
  );
  const byName = groupBy(names, ({ name }) => name);
  const exported = spelt.filter(({ symbol }) => !/^sym:(go|java):/.test(symbol.symbolId));
  const byMethod = groupBy(exported, ({ path }) => withoutModules(path));
  return (name) => {
    const methods = byMethod.get(withoutModules(name)) ?? [];
    const isOne = methods.every(({ path }) => path === methods[0]?.path);
    return (byName.get(name) ?? (isOne ? methods : [])).map(({ symbol }) => symbol);
  };
}

function withoutModules(path: string): string {
  return path.replace(/^(\w+)(?:(?:::|\.)[a-z_]\w*)*((?:::|\.)[A-Z]\w*(?:::|\.)\w+)$/, '$1$2');
}

/** A function as an advisory writes it: not mangled, and with no pointer, parameters or type arguments. */
export function asInAdvisory(symbolId: string): string {
  const name = bareName(symbolId);
  const plain = symbolId.startsWith('sym:go:') ? withoutTypeArguments(name) : name;
  return rustV0Path(name) ?? itaniumPath(name) ?? plain.replace(/(?<=[\w>$]) ?\([^()]*\)[^.()]*$|[()*]/g, '');
}

export function withoutTypeArguments(symbol: string, [open, close] = '[]'): string {
  let depth = 0;
  return symbol.replace(/[[\]<>]|[^[\]<>]+/g, (part) => {
    if (part === open) depth++;
    return (part === close ? depth-- : depth) === 0 ? part : '';
  });
}

/** rustc's legacy scheme, and the plain names of C++: no operators, and no members of templates. */
function itaniumPath(symbol: string): string | undefined {
  const start = /^_?_Z(N[rVKRO]*)?L?(?=\d)/.exec(symbol);
  if (!start) return undefined;
  const isNested = start[1] !== undefined;
  const parts: string[] = [];
  let rest = symbol.slice(start[0].length);
  for (let length; (isNested || parts.length === 0) && (length = /^\d+/.exec(rest)?.[0]);) {
    const end = length.length + Number(length);
    parts.push(rest.slice(length.length, end));
    rest = rest.slice(end).replace(/^L(?=\d)|^B5cxx11/, '');
  }
  if (/^h[\da-f]{16}$/.test(parts.at(-1) ?? '')) return rustLegacyPath(parts.slice(0, -1));
  if (isNested && /^C\d/.test(rest)) parts.push(parts.at(-1) ?? '');
  else if (isNested && !rest.startsWith('E')) return undefined;
  return parts.join('::');
}

const RUST_ESCAPES: Partial<Record<string, string>> = { LT: '<', GT: '>', RF: '&', BP: '*', C: ',' };

function rustLegacyPath(parts: readonly string[]): string {
  let path: string[] = [];
  for (const part of parts) {
    const text = part
      .replace(/^_\$/, '$')
      .replaceAll('..', '::')
      .replace(/\$(?:u([\da-f]{2})|([A-Z]+))\$/g, (whole, hex: string | undefined, name: string) =>
        hex ? String.fromCharCode(parseInt(hex, 16)) : (RUST_ESCAPES[name] ?? whole),
      );
    // "<T as Trait>", "<impl T>" and "<impl Trait for T>" all stand for T.
    const inner = /^<(.*)>$/.exec(text)?.[1];
    const plain = withoutTypeArguments(inner ?? text, '<>');
    if (inner === undefined) path.push(plain);
    else path = [plain.replace(/^impl (.* for )?| as .*$/g, '').replace(/^&(mut )?/, '')];
  }
  return path.join('::');
}
