// The classic script's entry. It exports nothing, so that the script makes no global.
import "./auto.ts";
