import { defineWebhookKind } from "../webhooks.ts";

export const MUTATING_WEBHOOK_CONFIGURATION = defineWebhookKind("mutatingwebhookconfigurations");
