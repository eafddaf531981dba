import fc from "fast-check";

// A fixed seed keeps CI repeatable. Set SEED to search elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });
