#!/usr/bin/env node
import { program } from 'commander'
import { CommandError } from './command-error.ts'
import { SETTINGS_HELP } from './settings.ts'

program.name('wandplay').description('A server for wizard duels.')

program
  .command('serve')
  .description('serve the API and the web client on one port')
  .addHelpText('after', `\n${SETTINGS_HELP}`)
  .action(async () => (await import('./serve.ts')).serveCommand())

program
  .command('resolve')
  .description('resolve duel scripts, round by round')
  .argument('<file>', 'one JSON script, or one a line; - reads standard input')
  .option('--json', 'print one line of JSON for each script')
  .action(async (file, options) =>
    (await import('./scripts/resolve.ts')).resolveCommand(file, options),
  )

program
  .command('analyse')
  .description('review level duels against best play: win chances, mistakes, luck and habits')
  .argument('<file>', 'one JSON script, or one a line; - reads standard input')
  .option('--json', 'print one line of JSON for each script')
  .action(async (file, options) =>
    (await import('./analysis/command.ts')).analyseCommand(file, options),
  )

program
  .command('verify')
  .description('check a duel’s record offline: its seed, seals, dice, replay and signature')
  .argument('<file>', 'a record, from /api/matches/ID/record; - reads standard input')
  .option('--key <fingerprint>', 'insist on this signing key, as the server’s /api/key gives it')
  .addHelpText(
    'after',
    '\nExits 0 and prints the key’s fingerprint if the record is sound, else 1 and what is wrong.' +
      '\nWithout --key, a record that someone made up whole and signed themselves is sound too.',
  )
  .action(async (file, options) =>
    (await import('./proof/command.ts')).verifyCommand(file, options),
  )

program
  .command('admin')
  .description('make an account an administrator, whether or not the server is running')
  .argument('<name>', 'the account’s name')
  .option('--remove', 'make it an ordinary account again')
  .addHelpText('after', '\nGive it the same WANDPLAY_DATA or DATABASE_URL as the server.')
  .action(async (name, options) => (await import('./admin/command.ts')).adminCommand(name, options))

program
  .command('backup')
  .description('save the whole database to a file, whether or not the server is running')
  .argument('<file>', 'such as wandplay.jsonl.gz; - writes to standard output')
  .option('--overwrite', 'replace the file if it exists')
  .addHelpText('after', '\nGive it the same WANDPLAY_DATA or DATABASE_URL as the server.')
  .action(async (file, options) =>
    (await import('./backup/backup-command.ts')).backupCommand(file, options),
  )

program
  .command('restore')
  .description('load a backup into the database, with the server stopped')
  .argument('<file>', 'a backup; - reads standard input')
  .option('--overwrite', 'replace all that the database holds')
  .addHelpText('after', '\nWANDPLAY_DATA or DATABASE_URL says which database.')
  .action(async (file, options) =>
    (await import('./backup/restore-command.ts')).restoreCommand(file, options),
  )

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommandError)) throw error
  console.error(`wandplay: ${error.message}`)
  process.exitCode = 1
}
