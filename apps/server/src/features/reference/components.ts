import * as protocol from '@wandplay/protocol'
import { capitalised } from '@wandplay/rules'
import * as z from 'zod'

/** Names each `…Schema` that the protocol exports: `ladderRowSchema` is the component `LadderRow`. */
export function nameComponents() {
  for (const [name, schema] of Object.entries(protocol)) {
    if (!name.endsWith('Schema') || !(schema instanceof z.ZodType)) continue
    const id = capitalised(name.slice(0, -'Schema'.length))
    z.globalRegistry.add<z.ZodType>(schema, { ...z.globalRegistry.get(schema), id })
  }
}

/** The components that `root` leads to. The transform also writes an unused input form of each. */
export function reachable(components: Record<string, unknown>, root: unknown) {
  const namesIn = (value: unknown) =>
    [...JSON.stringify(value).matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name)
  const names = new Set(namesIn(root))
  for (const name of names) for (const next of namesIn(components[name ?? ''])) names.add(next)
  return Object.fromEntries(
    Object.entries(components)
      .filter(([name]) => names.has(name))
      .sort(([one], [other]) => one.localeCompare(other)),
  )
}
