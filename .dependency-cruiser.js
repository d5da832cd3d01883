/**
 * Each app's source folder, with its floors from the top down. A floor is a folder or a file in it,
 * or several with `|` between them. ARCHITECTURE.md says what belongs on each.
 */
const FLOORS = {
  'apps/server/src': [
    'wandplay.ts|worker.ts',
    'commands',
    'server.ts',
    'features',
    'core',
    'platform',
    'installation.ts',
  ],
  'apps/web/src': ['main.tsx', 'app', 'features', 'disciplines', 'match', 'scene', 'ui', 'data'],
}

/** How many folders deep the rules reach, below a source folder. Deeper ones are refused. */
const DEPTH = 4

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to })

function rulesOf(root, floors) {
  const on = (some) => `^${root}/(?:${some.join('|')})(?:/|$)`
  /** The folders at each depth, from the source folder itself down. */
  const folders = Array.from({ length: DEPTH + 1 }, (_, depth) => root + '/[^/]+'.repeat(depth))
  const within = { path: `^${root}/` }
  return [
    rule('on-a-floor', 'Put it on one of the floors.', within, { ...within, pathNot: on(floors) }),
    rule('not-so-deep', 'Flatten it.', within, { path: `^${folders[DEPTH]}/[^/]+/` }),
    ...floors
      .slice(1)
      .map((floor, above) =>
        rule(
          'imports-go-down',
          'Move what is shared down, or have the upper floor pass it in.',
          { path: on([floor]) },
          { path: on(floors.slice(0, above + 1)) },
        ),
      ),
    rule('no-file-cycle', 'Move what both need into a third file.', within, { circular: true }),
    {
      ...rule('no-folder-cycle', 'Move what both need down.', within, { circular: true }),
      scope: 'folder',
    },
    // The rule above sees no cycle between a folder and its own subfolder, nor one that enters a
    // neighbour by a subfolder. These two forbid the imports that such a cycle would need.
    ...folders
      .slice(1, -1)
      .flatMap((folder) => [
        rule(
          'not-from-a-parent',
          'A folder imports from its subfolders, so move what they need into one of them.',
          { path: `^(${folder})/[^/]+/` },
          { path: '^$1/[^/]+$' },
        ),
        rule(
          'not-inside-a-neighbour',
          'Import one of the neighbour’s own files, and leave its subfolders to it.',
          { path: `^(${folder})/([^/]+)/` },
          { path: '^$1/[^/]+/[^/]+/', pathNot: '^$1/$2/' },
        ),
      ]),
  ]
}

export default {
  forbidden: Object.entries(FLOORS).flatMap(([root, floors]) => rulesOf(root, floors)),
  options: {
    includeOnly: Object.keys(FLOORS).map((root) => `^${root}/`),
    exclude: '\\.test\\.ts$|/generated/',
    // Or an import of types alone would not count.
    tsPreCompilationDeps: true,
  },
}
