import { catalogue } from "./catalogue.ts";

export default catalogue(
  {
    copy: "Copy as Markdown",
    copied: "Copied, with its formulas in LaTeX.",
    copyByHand: "This page may not use the clipboard. The text below is selected: copy it from there.",
    source: "The solution as Markdown",
    pending: "Working out the remaining steps…",
  },
  {
    copy: "复制为 Markdown",
    copied: "已复制，其中的公式为 LaTeX 格式。",
    copyByHand: "本页面无法使用剪贴板。下面的文本已选中，请手动复制。",
    source: "解答的 Markdown 文本",
    pending: "正在计算其余步骤……",
  },
);
