// Signs fixtures without the product, from what docs/signing.md says of the format. It reads the disk, so a
// sample with ignored files, or with line ends that git converts, needs the real `sign`.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { key, pae, signAs } from './keys.js';
import { run } from './processes.js';

const DATA_FILES = ['manifest.json', 'ground-truth.json', 'richgraph-v1.json', 'runtime-facts.ndjson'];
const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const OPTIONS = { dataset: text, role: text, base: text, all: flag, roster: flag, remove: flag };

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

function digestOf(name, content) {
  const bytes = Buffer.from(content).toString('latin1');
  if ([...DATA_FILES, 'annotators.json'].includes(name))
    return sha256(Buffer.from(bytes.replaceAll('\r\n', '\n'), 'latin1'));
  return /^version https:\/\/git-lfs\S+\noid sha256:(\w{64})\n/.exec(bytes)?.[1] ?? sha256(content);
}

/** A signature by the key `signer` on files, given as { name: content }. */
export function envelopeOf(signer, files, predicate) {
  const statement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: Object.keys(files)
      .sort()
      .map((name) => ({ name, digest: { sha256: digestOf(name, files[name]) } })),
    predicateType: 'urn:reach-groundtruth:review:v1',
    predicate,
  };
  const payload = Buffer.from(JSON.stringify(statement)).toString('base64');
  const envelope = { payloadType: 'application/vnd.in-toto+json', payload };
  return { ...envelope, signatures: [{ sig: signAs(signer, pae(envelope)).toString('base64') }] };
}

function filesBelow(repository, folder) {
  return readdirSync(repository.path(folder), { withFileTypes: true }).flatMap((item) =>
    item.isDirectory()
      ? filesBelow(repository, `${folder}/${item.name}`).map((name) => `${item.name}/${name}`)
      : [item.name],
  );
}

function samplesBelow(repository, folder) {
  if (existsSync(repository.path(`${folder}/manifest.json`))) return [folder];
  return readdirSync(repository.path(folder), { withFileTypes: true })
    .filter((item) => item.isDirectory())
    .flatMap(({ name }) => samplesBelow(repository, `${folder}/${name}`));
}

const parsed = (content) => JSON.parse(String(content).trim());

function sampleItem(decision, names, read) {
  const content = names.filter((name) => !name.startsWith('signatures/'));
  const files = Object.fromEntries(content.map((name) => [name, read(name)]));
  const { sampleId, version } = parsed(files['manifest.json']);
  return { files, about: { decision, sampleId, version } };
}

function approval(repository, folder) {
  const read = (name) => readFileSync(repository.path(`${folder}/${name}`));
  return { into: `${folder}/signatures`, ...sampleItem('approve', filesBelow(repository, folder), read) };
}

function removal(repository, folder, { base, dataset }) {
  const names = repository.git('ls-tree', '-rz', '--name-only', `${base}:${folder}`).split('\0');
  const read = (name) =>
    run('git', ['show', `${base}:${folder}/${name}`], { cwd: repository.root, encoding: null }).stdout;
  const item = sampleItem('remove', names.filter(Boolean), read);
  return { into: `${dataset}/removed/${sha256(JSON.stringify(item)).slice(0, 8)}`, ...item };
}

export function signIn(repository, signers, args) {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const rosterText = repository.text(`${flags.dataset}/annotators.json`);
  const { version, annotators } = parsed(rosterText);
  const items = flags.remove
    ? positionals.map((folder) => removal(repository, folder, flags))
    : (flags.all ? [flags.dataset] : positionals)
        .flatMap((folder) => samplesBelow(repository, folder))
        .map((folder) => approval(repository, folder));
  if (flags.roster) {
    const about = { decision: 'roster', version: String(version) };
    items.push({
      into: `${flags.dataset}/roster-signatures`,
      files: { 'annotators.json': rosterText },
      about,
    });
  }
  for (const signer of signers) {
    const name = annotators.find(({ keys }) => keys?.includes(key(signer).line))?.name ?? signer;
    const role = flags.role ?? (signer.startsWith('security') ? 'security' : 'annotator');
    for (const { into, files, about } of items)
      repository.write(`${into}/${name}.json`, envelopeOf(signer, files, { role, ...about }));
  }
}
