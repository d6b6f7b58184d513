/** Kubernetes gives every pod a variable such as ZUCKERVILLE_PORT=tcp://10.0.0.5:4000 for each service. */
const SERVICE_LINK = /^(tcp|udp|sctp):\/\//;

/** An environment variable's value. One that is empty, as a compose file leaves it, or a service's link is not set. */
export function variable(name: string): string | undefined {
  const value = process.env[name];
  return !value || (name.endsWith("PORT") && SERVICE_LINK.test(value)) ? undefined : value;
}
