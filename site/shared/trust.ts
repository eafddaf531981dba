interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL(address: string): string },
  ): { createScriptURL(address: string): string };
}

function createScriptURL(address: string): string {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new Error(`${url} is not a script of this site.`);
  return url.href;
}

const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy(
  "pocket-arcade",
  { createScriptURL },
) ?? { createScriptURL };

/** The address of one of the site's workers, in the form that Trusted Types ask for. */
export const trustedScript = (address: string): string => policy.createScriptURL(address);
