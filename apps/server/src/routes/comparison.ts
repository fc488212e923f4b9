import { Comparison, ComparisonQuery } from "@klogline/parser/model/api/comparison";
import type { FastifyReply } from "fastify";
import type { App, Context } from "./context.ts";
import { abandonment, type Entrance } from "./reads.ts";

/** Unlike the other reads, it may open a second incident. The entrance decides which. */
export function addComparisonRoute(app: App, { incidents }: Context, entrance: Entrance): void {
  const { prefix, params, open, enter, findBaseline } = entrance;
  const summary = "What differs from a baseline: another incident, a time range or a pod";
  const schema = { summary, params, querystring: ComparisonQuery, response: { 200: Comparison } };
  app.get(`${prefix}/comparison`, { config: { open }, schema }, async (request, reply: FastifyReply) => {
    const { incident } = enter(request);
    const { query } = request;
    const abandoned = abandonment(reply);
    const baseline = query.baseline ? findBaseline(request, query.baseline) : undefined;
    const other = baseline && {
      title: baseline.title,
      profile: await incidents.ask(baseline.id, { kind: "profile", scope: { namespace: query.namespace } }, abandoned),
    };
    const json = await incidents.ask(incident.id, { kind: "comparison", query, other }, abandoned);
    return reply.type("application/json").send(json);
  });
}
