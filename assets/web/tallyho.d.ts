// `scripts/web` generates tallyho.js, which binds the compiled game to the other scripts.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
