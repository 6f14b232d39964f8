import { SaxesParser } from 'saxes';
import type { Source } from '../../json/positions.js';
import { LIMITS } from '../../model/limits.js';
import { messageOf, type Parsed } from '../../model/problem.js';
import { clip, quote } from '../../model/text.js';
import { jvmName } from '../jvm-name.js';
import { readEach, refusal, type CoverageReader, type CoveredFunction } from './coverage.js';

/** JaCoCo's XML report. It counts no calls, so a method has 1 hit or none. The DTD is never fetched. */
export const readJacoco: CoverageReader = (sources) => readEach(sources, readReport);

function readReport({ file, text }: Source): Parsed<CoveredFunction[]> {
  const parser = new SaxesParser();
  const functions: CoveredFunction[] = [];
  const open: { name: string; attributes: Partial<Record<string, string>> }[] = [];
  parser.on('opentag', (tag) => {
    if (open.push(tag) > LIMITS.writtenNesting)
      parser.fail(`it nests more than ${String(LIMITS.writtenNesting)} levels deep.`);
    if (open[0]?.name !== 'report') parser.fail(`it starts with ${quote(tag.name)}, not ${quote('report')}.`);
    const [owner, method] = open.slice(-3);
    if (method?.name !== 'method' || tag.name !== 'counter' || tag.attributes.type !== 'METHOD') return;
    const { name, desc } = method.attributes;
    const { covered = '' } = tag.attributes;
    if (owner?.attributes.name && name && desc && /^\d+$/.test(covered))
      functions.push({ name: jvmName(owner.attributes.name, name, desc), hits: Number(covered) > 0 ? 1 : 0 });
    else parser.fail('a method lacks its class, name, descriptor or count.');
  });
  parser.on('closetag', () => void open.pop());
  try {
    parser.write(text).close();
  } catch (thrown) {
    const message = `This is not a whole JaCoCo report: ${clip(messageOf(thrown).replace(/^\d+:\d+: /, ''), 200)}`;
    return refusal(file, parser.line, message, `Write it with ${quote('jacococli.jar report --xml FILE')}.`);
  }
  return { value: functions, problems: [] };
}
