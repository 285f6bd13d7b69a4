import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { publicPackages, REPOSITORY } from '../src/workspace.js';

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');

/** The links that stay in the repository, as absolute paths with their anchors. */
function linksOf(file) {
  return [...proseOf(file).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, target, anchor]) => ({
    target: target === '' ? file : path.resolve(path.dirname(file), target),
    anchor,
  }));
}

/** As GitHub makes them from headings. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link in the manual leads to a file, and to a heading in it', async () => {
  const { stdout: pages } = await execa({ cwd: REPOSITORY, lines: true })`git ls-files *.md`;
  const links = pages.flatMap((page) =>
    linksOf(path.join(REPOSITORY, page)).map((link) => ({ page, ...link })),
  );
  expect(links).not.toEqual([]);
  const leadsSomewhere = ({ target, anchor }) =>
    existsSync(target) && (anchor === '' || anchorsOf(target).includes(anchor));
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README links to every public package and every page', () => {
  const docs = path.join(REPOSITORY, 'docs');
  const pages = readdirSync(docs).filter((name) => name.endsWith('.md'));
  const wanted = [
    ...publicPackages().map(({ directory }) => directory),
    ...pages.map((name) => path.join(docs, name)),
  ];
  const linked = linksOf(path.join(REPOSITORY, 'README.md')).map(({ target }) => target);
  expect(wanted.filter((target) => !linked.includes(target))).toEqual([]);
});
