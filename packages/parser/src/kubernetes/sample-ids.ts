/** Invented ids for the examples of spellings and state rules. */
export const UID = "7be1c0a4-52d9-4f36-9a0e-3c8d41f7b265";
export const CONTAINER_ID = "4f9a1c7e".repeat(8);
export const SANDBOX_ID = "b3d80e52".repeat(8);
export const PV = "pvc-19c4e7d2-8a35-4b60-b1f9-d02e6a7c5843";
