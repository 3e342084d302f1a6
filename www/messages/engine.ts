import { catalogue } from "./catalogue";

export default catalogue(
  {
    forbidden:
      "This page's security policy forbids WebAssembly, which Bayes Explorer needs. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy, or embed the figure as an iframe.",
    noWasm:
      "WebAssembly is turned off in this browser, and Bayes Explorer needs it. Turn it on (Lockdown Mode and strict security settings disable it), or use another browser.",
    tooOld:
      "This browser lacks WebAssembly SIMD (simd128) or another feature that Bayes Explorer needs. Update it to Chrome or Edge 111, Firefox 113, Safari 16.4 or later.",
    missingScript: "Could not load {file}. Put it in the same folder as bayes-explorer.js, then try again.",
  },
  {
    forbidden:
      "本页的安全策略禁止运行 WebAssembly，而 Bayes Explorer 需要它。请在 Content-Security-Policy 的 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe 嵌入。",
    noWasm:
      "此浏览器已关闭 WebAssembly，而 Bayes Explorer 需要它。请将其开启（锁定模式和严格安全设置会禁用它），或换用其他浏览器。",
    tooOld:
      "此浏览器不支持 WebAssembly SIMD（simd128）或 Bayes Explorer 所需的其他功能。请升级到 Chrome 或 Edge 111、Firefox 113、Safari 16.4 或更高版本。",
    missingScript: "无法加载 {file}。请把它和 bayes-explorer.js 放在同一文件夹中，然后重试。",
  },
);
