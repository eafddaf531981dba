import vue from "@vitejs/plugin-vue";

// Without this, Vue would look for a component named like the tag.
const isCustomElement = (tag) => tag.startsWith("arcade-");

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
