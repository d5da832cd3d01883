import clsx from 'clsx'
import { Fold } from '../../ui/Fold.tsx'
import { Fields, Prose } from './Fields.tsx'
import { type Call, type Components, objectsIn, type Payload, queryOf } from './openapi.ts'
import styles from './Reference.module.css'

interface PartProps {
  title: string
  payload: Payload | undefined
  components: Components
  sent?: boolean
}

function Part({ title, payload, components, sent = false }: PartProps) {
  return Object.entries(payload?.content ?? {}).map(([type, { schema }]) => (
    <div key={type}>
      <h3 className="eyebrow">{title}</h3>
      {objectsIn(schema, components).length > 0 ? (
        <Fields schema={schema} components={components} sent={sent} />
      ) : (
        <p>
          <code>{schema.properties ? '{}' : type}</code>
        </p>
      )}
    </div>
  ))
}

export function CallEntry({ call, components }: { call: Call; components: Components }) {
  const { method, path, summary, description, security, requestBody, responses } = call
  const query = queryOf(call)
  const heading = (
    <>
      <span className={clsx(styles.method, method === 'GET' ? 'defence' : 'attack')}>{method}</span>{' '}
      <code>{path}</code> <span className={styles.gist}>{summary}</span>
    </>
  )
  return (
    <Fold className={styles.call} title={heading}>
      <div className={styles.detail}>
        <p className="soft">
          {security.every(({ bearer }) => bearer) ? 'Needs a token.' : 'Works without a token.'}{' '}
          {description && <Prose text={description} />}
        </p>
        {objectsIn(query, components).length > 0 && (
          <div>
            <h3 className="eyebrow">Query</h3>
            <Fields schema={query} components={components} sent />
          </div>
        )}
        <Part title="Body" payload={requestBody} components={components} sent />
        <Part title="Answer" payload={responses[200]} components={components} />
      </div>
    </Fold>
  )
}
