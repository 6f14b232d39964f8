// The commands that a comment offers, as a reader would paste them.

/** The arguments of each of our commands in the comment's shell blocks, in order. */
export function offeredCommands(comment) {
  const lines = [...comment.matchAll(/^```sh\n([^]*?)\n```$/gm)].flatMap(([, block]) => block.split('\n'));
  return lines
    .filter((line) => line.startsWith('reach-groundtruth '))
    .map((line) => line.replace(/ # .*/, '').match(/'[^']*'|\S+/g))
    .map((words) => words.slice(1).map((word) => word.replaceAll("'", '')));
}

/** Whether all that is left is a threshold, with the choice that people have to make. */
export function isDecision({ problems }) {
  const errors = problems.filter(({ severity }) => severity === 'error');
  return (
    errors.length > 0 &&
    errors.every(({ code, fix }) => code === 'threshold' && /lower the threshold/.test(fix))
  );
}
