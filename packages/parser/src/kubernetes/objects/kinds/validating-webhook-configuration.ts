import { defineWebhookKind } from "../webhooks.ts";

export const VALIDATING_WEBHOOK_CONFIGURATION = defineWebhookKind("validatingwebhookconfigurations");
