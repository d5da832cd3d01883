import { text } from 'node:stream/consumers'
import { runOperation } from './database.ts'

export async function adminCommand(name: string, { remove = false }: { remove?: boolean }) {
  console.log(await runOperation({ operation: 'admin', name, admin: !remove }, text))
}
