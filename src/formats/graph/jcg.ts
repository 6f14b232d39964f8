import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format } from '../format.js';
import { classOfType, jvmName } from '../jvm-name.js';
import { GraphBuilder } from './graph-builder.js';
import definition from './jcg.schema.json';
import { addCalls } from './wala-roots.js';

interface Method {
  name: string;
  declaringClass: string;
  returnType: string;
  parameterTypes: string[];
}

interface JcgGraph {
  reachableMethods: { method: Method; callSites: { targets: Method[] }[] }[];
}

const schema = new Schema<JcgGraph>(definition);

/** What JCG's adapters write for OPAL, Soot, WALA and Doop. A method may repeat. */
export const readJcg: Format = (source, language) => {
  const { value: jcg, problems } = parseToolJson(source, schema);
  if (!jcg) return { problems };
  const builder = new GraphBuilder(language);
  for (const { method, callSites } of jcg.reachableMethods)
    addCalls(
      builder,
      nameOf(method),
      callSites.flatMap(({ targets }) => targets.map(nameOf)),
    );
  return { value: { graph: builder.build() }, problems };
};

function nameOf({ declaringClass, name, parameterTypes, returnType }: Method): string {
  return jvmName(classOfType(declaringClass), name, `(${parameterTypes.join('')})${returnType}`);
}
