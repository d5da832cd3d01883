import { Fold } from '../../ui/Fold.tsx'
import { type Components, limitsOf, objectsIn, type Schema, typeOf, variantsOf } from './openapi.ts'
import styles from './Reference.module.css'

/** A description, whose only Markdown is code between backticks. */
export const Prose = ({ text }: { text: string }) =>
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a text never move
  text.split('`').map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))

interface FieldsProps {
  schema: Schema
  components: Components
  /** A request marks what it must have; an answer, what it may lack. */
  sent: boolean
}

function Field({ name, required, ...props }: FieldsProps & { name: string; required: boolean }) {
  const { schema, components, sent } = props
  const limits = limitsOf(schema)
  const variants = variantsOf(schema)
  return (
    <li>
      <code className={styles.name}>{name}</code>{' '}
      <span className={styles.type}>
        <Prose text={[typeOf(schema, components), ...limits].join(' · ')} />
      </span>{' '}
      {sent === required && <span className="badge">{sent ? 'required' : 'optional'}</span>}
      {schema.description && (
        <p>
          <Prose text={schema.description} />
        </p>
      )}
      {variants.map((title) => (
        <Fold key={title} className={styles.inner} title={title}>
          <Variant {...props} schema={components[title] ?? {}} />
        </Fold>
      ))}
      {variants.length === 0 && objectsIn(schema, components).length > 0 && (
        <Fold className={styles.inner} title={`Fields of ${name}`}>
          <Fields {...props} />
        </Fold>
      )}
    </li>
  )
}

/** One that may be more than an object, as a move may be a bare name, lists its forms first. */
const Variant = (props: FieldsProps) => (
  <>
    {props.schema.anyOf && (
      <div className={styles.type}>
        <Prose text={typeOf(props.schema, props.components)} />
      </div>
    )}
    <Fields {...props} />
  </>
)

export function Fields({ schema, ...props }: FieldsProps) {
  return objectsIn(schema, props.components).map(({ properties = {}, required = [] }, at) => (
    <div key={JSON.stringify(properties)}>
      {at > 0 && <p className="eyebrow">or</p>}
      <ul className={styles.fields}>
        {Object.entries(properties).map(([name, field]) => (
          <Field
            key={name}
            name={name}
            required={required.includes(name)}
            schema={field}
            {...props}
          />
        ))}
      </ul>
    </div>
  ))
}
