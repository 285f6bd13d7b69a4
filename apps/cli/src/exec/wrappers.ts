/** One word of shell code: quoted pieces, escapes and plain characters, with no space between them. */
const PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)/sy;

/** The command as the model wrote it, out of the script that its agent runs. A script of an unknown form is given whole. */
export function commandIn(agent: string, script: string): string {
  return (agent === 'claude' ? inClaudes(script) : inGeminis(script)) ?? script;
}

/** `SET-UP && eval 'COMMAND' < /dev/null && pwd -P >| FILE` */
function inClaudes(script: string): string | undefined {
  const start = / && eval (?=['"])/.exec(script);
  if (!start) return undefined;
  let command = '';
  PIECE.lastIndex = start.index + start[0].length;
  for (let piece = PIECE.exec(script); piece; piece = PIECE.exec(script)) {
    const [, single, double, escaped, plain] = piece;
    command += single ?? double?.replace(/\\([$`"\\])/g, '$1') ?? escaped ?? plain ?? '';
  }
  return command;
}

/** `SET-UP ( trap … EXIT`, the command on lines of its own, and `) __code=$?; exit $__code` */
function inGeminis(script: string): string | undefined {
  return /^ *trap '[^\n]*' EXIT\n(.*)\n\)\n__code=\$\?\nexit \$__code$/ms.exec(script)?.[1];
}
