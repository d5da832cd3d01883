import { text } from 'node:stream/consumers'
import { runErrand } from '../control/run-errand.ts'

export async function adminCommand(name: string, { remove = false }: { remove?: boolean }) {
  console.log(await runErrand({ errand: 'admin', name, admin: !remove }, text))
}
