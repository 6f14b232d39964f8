import fc from 'fast-check';

const PIECES = [
  '"',
  '\\',
  '\\u',
  '\n',
  '\0',
  '{',
  '[',
  ']',
  '}',
  ':',
  ',',
  '-1',
  '1e999',
  'null',
  '"__proto__"',
  '\ufeff',
  '\t',
  ' ',
];
const edit = fc.tuple(
  fc.nat(),
  fc.nat(8),
  fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constantFrom(...PIECES)),
);

/** The bytes with one to three runs replaced, or cut short. Most such inputs get deep into a parser. */
export function mutationsOf(original) {
  const bytes = Buffer.from(original);
  const splice = (current, [position, length, piece]) => {
    const at = position % (current.length + 1);
    return Buffer.concat([current.subarray(0, at), Buffer.from(piece), current.subarray(at + length)]);
  };
  return fc.oneof(
    {
      weight: 6,
      arbitrary: fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(splice, bytes)),
    },
    { weight: 1, arbitrary: fc.nat(bytes.length).map((length) => bytes.subarray(0, length)) },
  );
}
