// Drives the built server, and a bare Socket.IO floor, with the same load from this process.
import { cpus } from 'node:os'
import { HELP, readCommand } from './command.ts'
import type { Run, Size } from './measure.ts'
import { print, progress } from './report.ts'
import { withSubject } from './subject.ts'

async function main() {
  const { help, plans, profileFolder } = readCommand(process.argv.slice(2))
  if (help) return console.log(HELP)

  for (const { name, measure, sizes, servers } of plans) {
    const on: Run<Size>['on'] = (subject, task, { variant, ...setting } = {}) => {
      const words = [name, subject, ...(variant ? [variant] : [])]
      progress(`Measuring ${words.join(', ')}`)
      const profile = profileFolder ? { folder: profileFolder, name: words.join(' ') } : undefined
      return withSubject(subject, { ...setting, profile }, task)
    }
    const table = await measure.take({ sizes, servers, on })
    const size = Object.entries(sizes).map(([option, value]) => `--${option} ${value}`)
    print(`${name} ${size.join(' ')}\n${measure.about}`, table)
  }
  console.log(`Node ${process.version}, ${cpus().length} ${process.arch} cores.`)
  if (profileFolder) console.log(`Profiles are in ${profileFolder}. Taking them adds to the CPU.`)
}

// A run that failed may have left duels waiting for a server that is gone.
await main().catch((error) => {
  console.error(`bench: ${error.message}`)
  process.exitCode = 1
  setTimeout(() => process.exit(), 3000).unref()
})
