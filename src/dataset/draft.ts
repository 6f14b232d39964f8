/** What stands in a draft for each label. No schema accepts it, so a draft never passes for a labelled sample. */
export const TODO = 'TODO';
