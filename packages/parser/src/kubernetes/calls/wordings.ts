// How clients word a failed call. One error may match several wordings: one gives its fault, and another its address.
import { error } from "../wordings/examples.ts";
import type { Wording } from "../wordings/wording.ts";
import { FAULTS, type Fault } from "./faults.ts";

/** It may capture `host` and `port`. */
export interface CallWording extends Wording {
  fault: Fault;
}

const NAME = String.raw`\w(?:[\w.-]{0,251}\w)?`;
const HOST = `(?<host>${NAME})`;
const PORT = String.raw`(?<port>\d{1,5})`;
const ADDRESS = String.raw`(?:${HOST}|\[(?<host_2>[\da-f:]{2,39})\]):${PORT}`;
const URL = `[a-z]{2,12}://${HOST}(?::${PORT})?`;
/** Java prints a socket's address as NAME/IP:PORT, where either may be missing. */
const SOCKET = String.raw`(?:${HOST}(?::\d{1,5})?)?/(?:(?<host_2>[\d.]{7,15})|<unresolved>):${PORT}`;

type Row = [id: string, cues: string[], pattern: string, ...examples: string[]];

function wordings(fault: Fault, rows: Row[]): CallWording[] {
  return rows.map(([id, cues, pattern, ...examples]) => ({
    id: `call-${id}`,
    fault,
    caption: FAULTS[fault],
    cues,
    match: new RegExp(pattern),
    examples: examples.map(error),
  }));
}

const LOGIN_REFUSED = wordings("login-refused", [
  [
    "mysql-login",
    ["access denied for user"],
    "Access denied for user '[^']{0,80}'@'[^']{0,80}'",
    "SQLException: Access denied for user 'till'@'10.8.1.4' (using password: YES)",
  ],
  [
    "sql-login",
    ["authentication failed for user", "login failed for user", "pg_hba.conf entry", "invalid username/password"],
    String.raw`(?:password authentication|Login) failed for user ["'][^"']{0,80}["']|no pg_hba\.conf entry for host|invalid username/password; logon denied`,
    'pq: password authentication failed for user "till"',
    "SqlException: Login failed for user 'till'.",
  ],
  [
    "redis-login",
    ["wrongpass", "noauth", "err invalid password"],
    "WRONGPASS invalid username-password pair|NOAUTH Authentication required|ERR invalid password",
    "ReplyError: NOAUTH Authentication required.",
  ],
  [
    "mongodb-login",
    ["authentication failed", "exception authenticating"],
    String.raw`(?:MongoServerError: |OperationFailure: |bad auth ?: |\(AuthenticationFailed\) )[Aa]uthentication failed|Exception authenticating MongoCredential`,
    "MongoServerError: Authentication failed.",
  ],
  [
    "broker-login",
    ["login was refused", "username or password not allowed", "saslauthenticationexception"],
    "ACCESS_REFUSED - Login was refused|username or password not allowed|SaslAuthenticationException",
    "ACCESS_REFUSED - Login was refused using authentication mechanism PLAIN",
  ],
]);

const FULL = wordings("full", [
  [
    "too-many-connections",
    ["too many connections", "max_user_connections", "too many clients", "connection slots", "number of clients"],
    "[Tt]oo many connections|(?:more than|exceeded the) 'max_user_connections'|too many clients already|remaining connection slots are reserved|max number of clients reached",
    "SQLNonTransientConnectionException: Too many connections",
    "FATAL: sorry, too many clients already",
    "ERR max number of clients reached",
  ],
]);

const READ_ONLY = wordings("read-only", [
  [
    "read-only",
    ["read-only option", "read-only transaction", "read only replica", "read only slave", "notwritableprimary"],
    "running with the --(?:super-)?read-only option|cannot execute [A-Z ]{3,30} in a read-only transaction|READONLY You can't write against a read only|NotWritablePrimary",
    "The MySQL server is running with the --super-read-only option so it cannot execute this statement",
    "ERROR: cannot execute INSERT in a read-only transaction",
    "READONLY You can't write against a read only replica.",
  ],
]);

const DNS_FAILED = wordings("dns-failed", [
  [
    "go-dns",
    ["lookup "],
    String.raw`lookup ${HOST}(?: on \S{1,60})?: (?:(?:read|write|dial) (?:udp|tcp) |i/o timeout|server misbehaving)`,
    "dial tcp: lookup stock on 10.96.0.10:53: read udp 10.8.1.4:40112->10.96.0.10:53: i/o timeout",
  ],
  [
    "resolver",
    [
      "failure in name resolution",
      "eai_again",
      "contact dns servers",
      "contacting dns servers",
      "dnsnameresolvertimeout",
    ],
    "Temporary failure in name resolution|EAI_AGAIN|(?:Could not contact|Timeout while contacting) DNS servers|DnsNameResolverTimeoutException",
    "socket.gaierror: [Errno -3] Temporary failure in name resolution",
  ],
]);

const NO_SUCH_HOST = wordings("no-such-host", [
  [
    "go-lookup",
    ["no such host"],
    String.raw`lookup ${HOST}(?: on \S{1,60})?: no such host`,
    "dial tcp: lookup stock on 10.96.0.10:53: no such host",
  ],
  [
    "java-lookup",
    ["unknownhostexception"],
    String.raw`UnknownHostException: (?:[Ff]ailed to resolve ')?(?=[a-z\d])${HOST}`,
    "java.net.UnknownHostException: stock: Name or service not known",
    "java.net.UnknownHostException: Failed to resolve 'stock' after 4 queries",
  ],
  ["node-lookup", ["getaddrinfo e"], `getaddrinfo (?:ENOTFOUND|EAI_AGAIN) ${HOST}`, "getaddrinfo ENOTFOUND stock"],
  [
    "named-lookup",
    [
      "resolve",
      "host not found",
      "translate host name",
      "server host",
      "resolution failed for",
      "lookup failed for",
      "bad address",
    ],
    `(?:(?:[Cc]ould not|Unable to) resolve host:?|Failed to resolve(?= ')|host not found in upstream|could not translate host name|Unknown (?:MySQL )?server host|(?:DNS|Name) resolution failed for(?: target)?|address lookup failed for(?= [^ ]{1,260}:[0-9]{1,5}: )|bad address(?= ')) ["']?(?:dns:/{0,3})?${HOST}(?::${PORT})?`,
    "curl: (6) Could not resolve host: stock",
    'host not found in upstream "stock:8080" in /etc/nginx/conf.d/default.conf:12',
    'could not translate host name "stock" to address: Name or service not known',
    "Unknown MySQL server host 'stock' (-2)",
    'details = "DNS resolution failed for stock:8080: C-ares status is not ARES_SUCCESS"',
  ],
  [
    "nginx-lookup",
    ["could not be resolved"],
    String.raw`(?<![\w.-])${HOST} could not be resolved \(`,
    "stock.depot.svc could not be resolved (3: Host not found)",
  ],
  [
    "unnamed-lookup",
    ["service not known", "name does not resolve", "no such host is known", "produced zero addresses"],
    "Name or service not known|Name does not resolve|No such host is known|produced zero addresses",
    "rpc error: code = Unavailable desc = name resolver error: produced zero addresses",
  ],
]);

const NO_BACKEND = wordings("no-backend", [
  [
    "no-instance",
    ["available for", "instance for", "available server for"],
    `(?:No (?:servers|instances) available for(?: service:)?|Unable to find instance for|does not contain an instance for the service|does not have available server for client:) ${HOST}`,
    "No servers available for service: stock",
    '503 SERVICE_UNAVAILABLE "Unable to find instance for stock"',
  ],
  [
    "no-upstream",
    ["no healthy upstream", "no live upstreams"],
    "no healthy upstream|no live upstreams",
    "rpc error: code = Unavailable desc = no healthy upstream",
  ],
]);

const REFUSED = wordings("refused", [
  [
    "refused",
    ["connection refused", "econnrefused", "actively refused", "connect call failed"],
    "[Cc]onnection refused|ECONNREFUSED|actively refused it|Connect call failed",
    "java.net.ConnectException: Connection refused",
  ],
]);

const TIMEOUT = wordings("timeout", [
  [
    "timeout",
    ["i/o timeout", "timed out", "etimedout", "connecttimeout", "connection timeout"],
    String.raw`dial tcp \S{1,300}: i/o timeout|[Cc]onnect(?:ion)? timed out|connect ETIMEDOUT|ConnectTimeout(?:Error|Exception|\b(?![=:]))|reset reason: connection timeout`,
    "java.net.SocketTimeoutException: connect timed out",
  ],
]);

const NOT_SERVED = wordings("not-served", [
  [
    "grpc-unimplemented",
    ["unimplemented"],
    'code = Unimplemented|UNIMPLEMENTED: |StatusCode(?:\\.UNIMPLEMENTED|="?Unimplemented)',
    "rpc error: code = Unimplemented desc = unknown service depot.Stock",
  ],
]);

/** Most of these give the address, and leave the fault to another wording. */
const UNAVAILABLE = wordings("unavailable", [
  ["go-dial", ["dial tcp"], String.raw`dial tcp\d? ${ADDRESS}: `, "dial tcp 10.96.4.7:8080: connect: no route to host"],
  [
    "go-no-port",
    ["missing port in address"],
    `address ${HOST}: missing port in address`,
    "dial tcp: address stock: missing port in address",
  ],
  [
    "go-reset",
    ["reset by peer"],
    String.raw`read tcp \S{1,60}->${ADDRESS}: read: connection reset by peer`,
    "read tcp 10.8.1.4:40112->10.96.4.7:8080: read: connection reset by peer",
  ],
  [
    "request-url",
    ['get "http', 'post "http', 'put "http', 'delete "http', "i/o error on", " executing ", "request to http"],
    `(?:(?:Get|Post|Put|Delete) "|I/O error on [A-Z]{3,7} request for "|(?:refused|out) executing [A-Z]{3,7} |FetchError: request to )${URL}`,
    'Get "http://stock:8080/items": context deadline exceeded',
    'I/O error on GET request for "http://stock:8080/items": Read timed out',
  ],
  [
    "node-connect",
    ["connect e"],
    String.raw`connect E(?:CONNREFUSED|TIMEDOUT|HOSTUNREACH|NETUNREACH) (?:${HOST}|(?<host_2>[\da-f:]{2,39})):${PORT}`,
    "Error: connect ECONNREFUSED 10.96.4.7:8080",
  ],
  [
    "java-socket",
    ["refused: ", "timed out: ", "connect to "],
    `(?:refused:|timed out:|[Cc]onnect to) ${SOCKET}`,
    "AnnotatedConnectException: Connection refused: stock/10.96.4.7:8080",
    "ConnectException: Failed to connect to /10.96.4.7:8080",
  ],
  [
    "connect-to",
    ["connect to ", "connection to ", "connecting to ", "unabletoconnect"],
    String.raw`(?:(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|Cannot) connect to(?: host| Redis at)?|Error -?\d{1,3} connecting to|UnableToConnect on|Connect(?:ion)? to(?= \S{1,260} (?:refused|failed|\[[^\]]{1,300}\] failed))) ${ADDRESS}`,
    "PSQLException: Connection to stock:5432 refused. Check that the hostname and port are correct",
    "redis.exceptions.ConnectionError: Error 111 connecting to stock:6379.",
    "RedisConnectionException: UnableToConnect on stock:6379/Interactive, Initializing/NotStarted",
    "HttpHostConnectException: Connect to stock:8080 [stock/10.96.4.7] failed",
  ],
  [
    "host-and-port",
    ["failed to connect to", "connection to server at", "server on '"],
    String.raw`(?:Failed to connect to (?=\S{1,253} port)|connection to server at "|Can't connect to (?:MySQL )?server on ')${HOST}(?:(?:" \([^)]{1,60}\), port |", port | port |:)${PORT})?`,
    "curl: (7) Failed to connect to stock port 8080 after 3 ms",
    'connection to server at "stock" (10.96.4.7), port 5432 failed',
    "Can't connect to MySQL server on 'stock:3306' (111)",
  ],
  [
    "python-pool",
    ["connectionpool(host"],
    String.raw`ConnectionPool\(host='${HOST}', port=${PORT}\): `,
    "HTTPConnectionPool(host='stock', port=8080): Max retries exceeded with url: /items",
  ],
  [
    "dotnet-socket",
    ["httprequestexception"],
    String.raw`HttpRequestException: [^\n(]{1,200} \(${ADDRESS}\)`,
    "System.Net.Http.HttpRequestException: Connection refused (stock:8080)",
  ],
  [
    "grpc-core",
    ["last error"],
    String.raw`last error: [A-Z_]{1,20}: ipv\d:${ADDRESS}`,
    "failed to connect to all addresses; last error: UNKNOWN: ipv4:10.96.4.7:8080: Failed to connect to remote host",
  ],
  [
    "kafka-broker",
    ["could not be established"],
    String.raw`Connection to node -?\d{1,10} \(${SOCKET}\) could not be established`,
    "Connection to node -1 (stock/10.96.4.7:9092) could not be established. Broker may not be available.",
  ],
  [
    "nginx-upstream",
    ["connecting to upstream"],
    `while connecting to upstream, [^\\n]{0,2000}upstream: "${URL}`,
    'connect() failed (111: Connection refused) while connecting to upstream, client: 10.8.0.1, server: _, upstream: "http://10.96.4.7:8080/items"',
  ],
  [
    "no-address",
    [
      "unavailable",
      "deadline",
      "code = canceled",
      "upstream connect error",
      "link failure",
      "redisconnectionexception",
    ],
    String.raw`code = (?:Unavailable|DeadlineExceeded|Canceled)|(?:UNAVAILABLE|DEADLINE_EXCEEDED): |StatusCode(?:\.UNAVAILABLE|\.DEADLINE_EXCEEDED|="?Unavailable)|upstream connect error|Communications link failure|RedisConnectionException`,
    "rpc error: code = DeadlineExceeded desc = context deadline exceeded",
    "rpc error: code = Canceled desc = context canceled",
    "upstream connect error or disconnect/reset before headers. reset reason: connection failure",
    "CommunicationsException: Communications link failure",
  ],
]);

export const CALL_WORDINGS: CallWording[] = [
  ...LOGIN_REFUSED,
  ...FULL,
  ...READ_ONLY,
  ...DNS_FAILED,
  ...NO_SUCH_HOST,
  ...NO_BACKEND,
  ...REFUSED,
  ...TIMEOUT,
  ...NOT_SERVED,
  ...UNAVAILABLE,
];

export function isCallWording(wording: Wording): wording is CallWording {
  return "fault" in wording;
}
