import { BlockList, isIP } from "node:net";

function subnets(...ranges: [network: string, prefix: number][]): (address: string) => boolean {
  const list = new BlockList();
  const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");
  for (const [network, prefix] of ranges) list.addSubnet(network, prefix, familyOf(network));
  return (address) => isIP(address) > 0 && list.check(address, familyOf(address));
}

const inLoopback = subnets(["127.0.0.0", 8], ["::1", 128]);
const inPrivateNetwork = subnets(
  ["10.0.0.0", 8],
  ["172.16.0.0", 12],
  ["192.168.0.0", 16],
  ["100.64.0.0", 10],
  ["fc00::", 7],
);

/** For a name or an address, with or without the brackets of IPv6. */
export function isLoopback(host: string): boolean {
  return host.toLowerCase() === "localhost" || inLoopback(host.replace(/^\[(.*)\]$/, "$1"));
}

export function isPrivate(address: string): boolean {
  return inLoopback(address) || inPrivateNetwork(address);
}
