#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { program } from 'commander'
import { help } from './commands/help.ts'
import { readTextFile } from './commands/scripts/text-file.ts'
import { EXAMPLES, MANIFEST } from './installation.ts'
import { CommandError } from './platform/runtime/command-error.ts'
import { SETTING_NAMES } from './platform/runtime/settings.ts'

const DATABASE = ['DATABASE_URL', 'WANDPLAY_DATA', 'WANDPLAY_LOG'] as const
const SAME_DATABASE = 'Give it the same --settings, WANDPLAY_DATA or DATABASE_URL as the server.'
const SCRIPTS = `Each discipline has a finished script to start from, in ${EXAMPLES}`

program
  .name('wandplay')
  .description('A server for wizard duels, and tools for their scripts and records.')
  .version(JSON.parse(readFileSync(MANIFEST, 'utf8')).version, '-V, --version', 'print the version')
  .option('--settings <file>', 'read settings from lines of NAME=value, over the environment’s')
  .hook('preAction', async () => {
    const { settings } = program.opts()
    if (settings) Object.assign(process.env, parseEnv(await readTextFile(settings)))
  })
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [command]', 'print a command’s options, settings and examples')
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'wandplay:')) })
  .showHelpAfterError('Add --help to see what it takes.')
  .addHelpText(
    'after',
    help({
      examples: ['wandplay serve', 'wandplay help serve'],
      exits: ['it worked', 'it failed, and standard error says why'],
    }),
  )

program
  .command('serve')
  .description('serve the API and the web client on one port')
  .option('--port <number>', 'the port to listen on, in place of PORT')
  .option('--host <address>', 'the address to listen on, in place of HOST')
  .addHelpText(
    'after',
    help({
      note: 'It creates or migrates its database, prints its address, and runs until Ctrl+C.',
      settings: SETTING_NAMES,
      examples: ['wandplay serve', 'wandplay serve --host 0.0.0.0 --port 8080'],
      exits: ['it was stopped by Ctrl+C or SIGTERM', 'it could not start'],
    }),
  )
  .action(async (options) => (await import('./commands/serve.ts')).serveCommand(options))

program
  .command('resolve')
  .description('resolve duel scripts, round by round')
  .argument('<file>', 'one JSON script, or one a line; - reads standard input')
  .option('--json', 'print one line of JSON for each script')
  .addHelpText(
    'after',
    help({
      note: SCRIPTS,
      examples: ['wandplay resolve duel.json', 'wandplay resolve season.jsonl --json'],
      exits: [
        'every script resolved',
        'a script is faulty; nothing is printed but its line, round and cause',
      ],
    }),
  )
  .action(async (file, options) =>
    (await import('./commands/resolve.ts')).resolveCommand(file, options),
  )

program
  .command('analyse')
  .description('review level duels against best play: win chances, mistakes, luck and habits')
  .argument('<file>', 'one JSON script, or one a line; - reads standard input')
  .option('--json', 'print one line of JSON for each script')
  .addHelpText(
    'after',
    help({
      note: 'The first duel under each set of rules takes longer, while they are solved.',
      settings: ['WANDPLAY_CACHE'],
      examples: ['wandplay analyse duel.json', 'wandplay analyse season.jsonl --json'],
      exits: [
        'every script was reviewed',
        'a script is faulty, or is not of a duel that can be solved',
      ],
    }),
  )
  .action(async (file, options) =>
    (await import('./commands/analyse.ts')).analyseCommand(file, options),
  )

program
  .command('verify')
  .description('check a duel’s record offline: its seed, seals, dice, replay and signature')
  .argument('<file>', 'a record, from /api/matches/ID/record; - reads standard input')
  .option('--key <fingerprint>', 'insist on this signing key, as the server’s /api/key gives it')
  .addHelpText(
    'after',
    help({
      note: 'Without --key, a record that someone made up whole and signed themselves is sound too.',
      examples: ['wandplay verify record.json', 'wandplay verify record.json --key FINGERPRINT'],
      exits: [
        'the record is sound, and its key’s fingerprint is printed',
        'it is not, or cannot be read',
      ],
    }),
  )
  .action(async (file, options) =>
    (await import('./commands/verify.ts')).verifyCommand(file, options),
  )

program
  .command('admin')
  .description('make an account an administrator, whether or not the server is running')
  .argument('<name>', 'the account’s name')
  .option('--remove', 'make it an ordinary account again')
  .addHelpText(
    'after',
    help({
      note: SAME_DATABASE,
      settings: DATABASE,
      examples: ['wandplay admin Ash', 'wandplay admin Ash --remove'],
      exits: ['the account is as you asked', 'there is no such account, or no database'],
    }),
  )
  .action(async (name, options) =>
    (await import('./commands/admin.ts')).adminCommand(name, options),
  )

program
  .command('reset')
  .description('print a link that sets an account’s password, whether or not the server is running')
  .argument('<name>', 'the account’s name')
  .addHelpText(
    'after',
    help({
      note: `${SAME_DATABASE} The link works once, within a day, and administrators see that it was issued.`,
      settings: [...DATABASE, 'PUBLIC_URL'],
      examples: ['wandplay reset Ash'],
      exits: [
        'the link is printed',
        'there is no such account, it is banned, or there is no database',
      ],
    }),
  )
  .action(async (name) => (await import('./commands/reset.ts')).resetCommand(name))

program
  .command('backup')
  .description('save the whole database to a file, whether or not the server is running')
  .argument('<file>', 'such as wandplay.jsonl.gz; - writes to standard output')
  .option('--overwrite', 'replace the file if it exists')
  .addHelpText(
    'after',
    help({
      note: `${SAME_DATABASE} A backup holds the server’s secrets, so keep it private.`,
      settings: DATABASE,
      examples: ['wandplay backup wandplay.jsonl.gz'],
      exits: ['the backup is whole', 'it failed, and no file was saved'],
    }),
  )
  .action(async (file, options) =>
    (await import('./commands/backup.ts')).backupCommand(file, options),
  )

program
  .command('restore')
  .description('load a backup into the database, with the server stopped')
  .argument('<file>', 'a backup; - reads standard input')
  .option('--overwrite', 'replace all that the database holds')
  .addHelpText(
    'after',
    help({
      note: `${SAME_DATABASE} An older Wandplay’s backup is migrated as it loads.`,
      settings: DATABASE,
      examples: ['wandplay restore wandplay.jsonl.gz --overwrite'],
      exits: ['the backup was loaded', 'it failed, and the database is as it was'],
    }),
  )
  .action(async (file, options) =>
    (await import('./commands/restore.ts')).restoreCommand(file, options),
  )

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommandError)) throw error
  console.error(`wandplay: ${error.message}`)
  process.exitCode = 1
}
