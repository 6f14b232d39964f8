import { parsePurl } from '../../model/package-url.js';
import { CannotRun } from '../../model/problem.js';
import { quote, readableName } from '../../model/text.js';
import { findTarget } from '../../program/languages/index.js';
import type { Sources } from '../../program/languages/sources.js';
import type { Candidate } from './find-symbol.js';
import { noTarget, unique, type Questions, type AskedVulnerability } from './questions.js';
import { ownersOf, type NamedTarget, type Stated, type Wanted } from './vulnerabilities.js';

interface Owned {
  target: Candidate;
  owners: Stated[];
}

const AFTER_ITS_ADVISORY = `Give each ${quote('--target')} right after the ${quote('--advisory')} that it belongs to.`;

/** Finds the targets in a prepared program. A vulnerability's are its named ones, or else those that its advisories list. */
export async function findProgramTargets(
  subject: Wanted,
  sources: Sources,
): Promise<Omit<Questions, 'entryPoints'>> {
  const named: Owned[] = [];
  for (const target of subject.targets) named.push(await findOwned(target, subject.vulnerabilities, sources));

  const vulnerabilities: AskedVulnerability[] = [];
  const notices: string[] = [];
  for (const stated of subject.vulnerabilities) {
    const own = named.filter(({ owners }) => owners.includes(stated)).map(({ target }) => target);
    const { targets, absent } =
      own.length > 0 ? { targets: own, absent: [] } : await listedBy(stated, sources);
    if (absent.length > 0)
      notices.push(`What is installed lacks ${absent.map(quote).join(', ')} of ${quote(stated.vulnId)}.`);
    if (targets.length === 0)
      throw new CannotRun(
        [`${quote(stated.vulnId)} has no function to label.`, ...notices].join('\n'),
        `Name one with ${quote('--target PACKAGE:FUNCTION')} or ${quote('--target FILE:LINE')}. ${AFTER_ITS_ADVISORY}`,
      );
    vulnerabilities.push({ ...stated, targets: unique(targets) });
  }
  const targets = unique([
    ...vulnerabilities.flatMap((each) => each.targets),
    ...named.map((each) => each.target),
  ]);
  if (targets.length === 0) throw noTarget(subject);
  return { targets, vulnerabilities, notices };
}

async function findOwned(
  { name, after }: NamedTarget,
  vulnerabilities: readonly Stated[],
  sources: Sources,
): Promise<Owned> {
  const target = await findTarget(sources, name);
  const { owners, isSure } = ownersOf(target, after, vulnerabilities);
  if (isSure) return { target, owners };
  const shown = quote(readableName(target));
  if (owners.length > 0)
    throw new CannotRun(
      `${shown} could belong to ${owners.map(({ vulnId }) => quote(vulnId)).join(' or ')}, which name the same package.`,
      AFTER_ITS_ADVISORY,
    );
  const unadvised = vulnerabilities.filter(({ advisories }) =>
    advisories.every(({ affected }) => affected.length === 0),
  );
  if (unadvised.length > 0 || vulnerabilities.length === 0) return { target, owners: unadvised };
  const { name: owner } = parsePurl(target.purl ?? '');
  throw new CannotRun(
    `${shown} lies in ${owner === undefined ? "the program's own code" : quote(owner)}, which no advisory names.`,
    `Name a function of the vulnerable package, as ${quote('PACKAGE:FUNCTION')}, or add its ${quote('--advisory')}.`,
  );
}

async function listedBy(
  { advisories }: Stated,
  sources: Sources,
): Promise<{ targets: Candidate[]; absent: string[] }> {
  const [targets, absent]: [Candidate[], string[]] = [[], []];
  for (const { name: owner, functions } of advisories.flatMap(({ affected }) => affected)) {
    if ((await sources.installed(owner)).length === 0) continue;
    for (const { path = owner, name } of functions) {
      const found = await sources.find(`${path}:${name}`);
      targets.push(...found);
      if (found.length === 0) absent.push(`${path}:${name}`);
    }
  }
  return { targets, absent };
}
