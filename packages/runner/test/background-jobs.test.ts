import { expect, test } from 'vitest';
import { withDetachedJobs } from '../src/shell/background-jobs.js';

const marked = (command) =>
  withDetachedJobs(command, '/dev/pts/1').replace(/\{ \\__ty_stdin (\S+) .*?2>\/dev\/null; /g, (_, file) =>
    file === '/dev/null' ? '⟦' : '⟧',
  );

// The brackets show where stdin is closed, and where it is opened again.
test.for([
  '⟦vite >log 2>&1 &',
  '⟦cd app && vite & ⟧sleep 1; curl x',
  'read v; ⟦a | b &\n# a comment & more\n⟧read w',
  '⟦a &&\n  b & c & ⟧wait',
  '⟦for i in 1 2; do\n  serve $i &\ndone\n⟧read v',
  '⟦(serve &) ; ⟧read v',
  'cat <<-\'E\' >f\n\ta & b "\n\tE\n⟦serve "$(echo ")")" ${x:-&} &',
  '⟦serve <<E &\ntext\nE\n⟧read v',
  'echo $((1 & 2)) a\\&b \'&\' "&" `a & b` $(a & b) 2>&1 &>f |& cat',
  '[[ a\n]] && echo "a & b"',
  // What is not understood is left alone.
  'case a in a) b & ;; esac',
  'echo "open & more',
  'serve & fi )',
  'serve & cat <<E\nnever closed',
  'serve & a &&',
])('%j', (command) => {
  expect(marked(command.replace(/[⟦⟧]/g, ''))).toBe(command);
});
