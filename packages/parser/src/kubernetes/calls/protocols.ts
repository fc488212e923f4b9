// A driver's error often names no address, but it does show what kind of server was called.

export interface Protocol {
  name: string;
  port: number;
  /** Fits its drivers' errors, and the names of its servers and their settings. */
  words: RegExp;
}

const PROTOCOLS: Protocol[] = [
  {
    name: "MySQL",
    port: 3306,
    words: /mysql|mariadb|link failure|access denied for user|max_user_connections|too many connections(?! for)/i,
  },
  {
    name: "PostgreSQL",
    port: 5432,
    words:
      /postgres|psql|psycopg|npgsql|\bpq: |pg_hba|password authentication failed|too many clients|connection slots|read-only transaction/i,
  },
  { name: "Redis", port: 6379, words: /redis|valkey|wrongpass|noauth|read only replica|number of clients/i },
  { name: "MongoDB", port: 27017, words: /mongo/i },
  { name: "SQL Server", port: 1433, words: /sqlserver|mssql|sqlclient/i },
  { name: "AMQP", port: 5672, words: /amqp|rabbit|login was refused/i },
  { name: "Kafka", port: 9092, words: /kafka/i },
];

export function protocolOf(error: string): Protocol | undefined {
  return PROTOCOLS.find(({ words }) => words.test(error));
}
