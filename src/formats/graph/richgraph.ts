import definition from '../../../schema/richgraph.schema.json';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { RichGraph } from '../../model/generated/richgraph.js';
import type { Format } from '../format.js';

export const richGraphSchema = new Schema<RichGraph>(definition);

export const readRichGraph: Format = (source) => {
  const { value: graph, problems } = parseToolJson(source, richGraphSchema);
  return { value: graph && { graph }, problems };
};
