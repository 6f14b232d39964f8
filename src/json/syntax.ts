import { printParseErrorCode } from 'jsonc-parser';
import { error, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { walk, type Source } from './positions.js';
import { lineAt } from './text.js';

type Diagnosis = [offset: number, message: string, fix: string];

const CAUSES: Partial<Record<string, [message: string, fix: string]>> = {
  CommaExpected: ['A comma is missing before', 'Put a comma after the value before it.'],
  ColonExpected: ['A colon is missing before', 'Put a colon after the key.'],
  CloseBraceExpected: ['A closing brace is missing at', 'Close the object, or restore a file cut short.'],
  CloseBracketExpected: ['A closing bracket is missing at', 'Close the list, or restore a file cut short.'],
  EndOfFileExpected: ['The JSON value has already ended before', 'Keep one JSON value in the file.'],
  UnexpectedEndOfString: ['A string is not closed:', 'End it with a double quote, on the same line.'],
  InvalidEscapeCharacter: ['A backslash is not escaped in', 'Write two backslashes, or / in a path.'],
  InvalidUnicode: ['A backslash is not escaped in', 'Write two backslashes, or / in a path.'],
  InvalidCharacter: ['A raw tab or control character stands in', 'Write it as an escape, or remove it.'],
};

/** Says why text that JSON.parse refused is not JSON. */
export function syntaxProblem({ file, text }: Source): Problem {
  const [offset, message, fix] = wholeFileCause(text) ?? firstSyntaxError(text);
  return error({ code: 'json-syntax', file, line: lineAt(text, offset), message, fix });
}

function wholeFileCause(text: string): Diagnosis | undefined {
  if (text.trim() === '') return [0, 'The file is empty.', 'Restore or write its content.'];
  if (text.startsWith('version https://git-lfs')) {
    return [0, 'The file is a Git LFS pointer.', 'Commit the file itself: only artifacts may be in LFS.'];
  }
  if (text.includes('\0')) {
    return [0, 'The file has NUL bytes, as UTF-16 text and binary files do.', 'Save it as UTF-8.'];
  }
  const marker = text.search(/^(<{7}|={7}|>{7})( |\r?$)/m);
  if (marker === -1) return undefined;
  return [marker, 'A merge conflict marker is left in the file.', 'Finish the merge and delete the markers.'];
}

function firstSyntaxError(text: string): Diagnosis {
  let found: Diagnosis | undefined;
  walk(text, {
    onError: (code, offset, length) => {
      found = diagnose(text, printParseErrorCode(code), offset, length);
      throw new RangeError('stop at the first error');
    },
  });
  return found ?? [0, 'The file is not valid JSON.', 'Check it with a JSON parser, or write it again.'];
}

function diagnose(text: string, code: string, offset: number, length: number): Diagnosis {
  const token = text.slice(offset, offset + Math.min(length, 60));
  const before = text.slice(0, offset).trimEnd();
  if (code === 'InvalidCommentToken' || token.startsWith('#')) {
    return [offset, 'JSON allows no comments.', 'Delete the comment, or move its words into a text field.'];
  }
  if ((token === '}' || token === ']') && before.endsWith(',')) {
    return [before.length - 1, 'JSON allows no trailing comma.', 'Delete the comma after the last item.'];
  }
  const [cause, fix] = CAUSES[code] ?? [
    'JSON does not allow',
    'Put keys and text in straight double quotes, and write true, false and null in lower case.',
  ];
  if (token !== '') return [offset, `${cause} ${quote(token)}.`, fix];
  return [before.length, 'The file ends before its JSON does.', 'Close what is open, or restore the file.'];
}
