/** `lib.Lib$Inner.run(I)V`. The class may be spelt `lib/Lib$Inner`, as class files have it. */
export function jvmName(owner: string, method: string, descriptor: string): string {
  return `${owner.replaceAll('/', '.')}.${method}${descriptor}`;
}

/** The class of a type such as `Llib/Lib;`. An array type stays as it is. */
export function classOfType(type: string): string {
  return type.replace(/^L|;$/g, '');
}
