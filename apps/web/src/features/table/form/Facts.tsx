import styles from './Fields.module.css'
import { fieldsIn, labelOf, type Schema, unwrap } from './schema.ts'

const isNested = (value: unknown) => typeof value === 'object' && value !== null

function tell(schema: Schema, value: unknown) {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return schema.enum ? labelOf(String(value)) : String(value)
}

/** A sheet to read. It goes by the value, which may hold less than the schema or other things. */
export function Facts({ schema: wrapped = {}, value }: { schema?: Schema; value: unknown }) {
  const { schema } = unwrap(wrapped)
  if (!isNested(value)) return tell(schema, value)
  if (Array.isArray(value)) {
    const item = schema.items ?? {}
    if (!value.some(isNested)) return value.map((each) => tell(item, each)).join(', ') || 'None'
    // biome-ignore lint/suspicious/noArrayIndexKey: an item is known only by its place
    return value.map((each, index) => <Facts key={index} schema={item} value={each} />)
  }
  return (
    <dl className={styles.facts}>
      {Object.entries(fieldsIn(value)).map(([key, fact]) => {
        const field = schema.properties?.[key]
        return (
          fact !== null &&
          !field?.readOnly && (
            <div key={key}>
              <dt>{field?.title ?? labelOf(key)}</dt>
              <dd>
                <Facts schema={field} value={fact} />
              </dd>
            </div>
          )
        )
      })}
    </dl>
  )
}
