import type { Source } from '../../json/positions.js';
import { parseToolJson, textsIn } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy } from '../../model/collections.js';
import { error, type Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { symbolIdOf, type Format, type ScannerFinding } from '../format.js';
import { splitJsonStream } from '../json-stream.js';
import definition from './govulncheck.schema.json';
import { packageIn } from './packages.js';

interface Frame {
  module?: unknown;
  package?: string;
  receiver?: string;
  function?: string;
}

interface Message {
  config?: { scan_level?: string; scan_mode?: string };
  osv?: { id: string; aliases?: unknown };
  /** The trace runs from the vulnerable function to an entry point. */
  finding?: { osv: string; trace: Frame[] };
}

const schema = new Schema<Message>(definition);

/** `govulncheck -json`: a stream of messages, with a finding for each depth at which it met a vulnerability. */
export const readGovulncheck: Format = (source, language) => {
  const { value: messages, problems } = readMessages(source);
  if (!messages) return { problems };
  const configs = messages.flatMap(({ config }) => config ?? []);
  // Below symbol level it looks for no calls, and a query looks at no program.
  const seeksCalls = configs.every(
    ({ scan_level, scan_mode }) => scan_level === 'symbol' && scan_mode !== 'query',
  );
  const hasCallers = configs.every(({ scan_mode }) => scan_mode !== 'binary');
  const aliases = new Map(messages.flatMap(({ osv }) => (osv ? [[osv.id, osv.aliases]] : [])));
  const reported = messages.flatMap(({ finding }) => finding ?? []);

  // One advisory may be about several modules, and be called in only one.
  const byModule = groupBy(reported, ({ osv, trace }) => JSON.stringify([osv, trace[0]?.module]));
  const findings = [...byModule.values()].map((its): ScannerFinding => {
    const [{ osv, trace }] = its;
    const about = { ids: [osv, ...textsIn(aliases.get(osv))], package: packageIn(trace[0], 'module') };
    const call = its.find((finding) => finding.trace[0]?.function);
    if (!call) return { ...about, reachable: seeksCalls ? false : null };
    const path = call.trace.map((frame) => symbolIdOf(language, nameOf(frame))).reverse();
    return { ...about, reachable: true, ...(hasCallers && { path }) };
  });
  return { value: { findings, inconclusive: !seeksCalls }, problems };
};

function readMessages({ file, text }: Source): Parsed<Message[]> {
  const messages: Message[] = [];
  for (const part of splitJsonStream(text)) {
    const { value, problems } = parseToolJson({ file, text: part.text }, schema);
    if (!value)
      return { problems: problems.map((each) => ({ ...each, line: part.linesBefore + (each.line ?? 1) })) };
    messages.push(value);
  }
  if (messages[0]?.config) return { value: messages, problems: [] };
  const message = `The output does not start with a ${quote('config')} message.`;
  const fix = `Keep all that ${quote('govulncheck -json')} prints.`;
  return { problems: [error({ code: 'schema', file, line: 1, message, fix })] };
}

/** As Go's `callgraph` prints it. */
function nameOf({ package: path = '', receiver, function: name = '' }: Frame): string {
  if (!receiver) return `${path}.${name}`;
  const pointer = receiver.startsWith('*') ? '*' : '';
  return `(${pointer}${path}.${receiver.slice(pointer.length)}).${name}`;
}
