import { text } from 'node:stream/consumers'
import { runOperation } from './database.ts'

export async function resetCommand(name: string) {
  console.log(await runOperation({ operation: 'reset', name }, text))
}
